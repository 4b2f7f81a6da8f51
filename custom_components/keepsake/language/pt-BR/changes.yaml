settings: "As configurações do Keepsake mudaram: {names}"
file: "O arquivo {file} mudou"
