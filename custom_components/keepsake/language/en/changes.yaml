settings: "Keepsake's settings changed: {names}"
file: "The file {file} changed"
