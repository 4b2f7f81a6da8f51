sentences:
  name:
    - "(我是|是我|我叫|是){name}[啊|呀]"
