left: "D'accord, je n'ai rien changé."
