text:
  exceptions:
    record_not_editable: {message: ["This is a record of what happened, so it cannot be edited. It can be forgotten.", "这是对已发生事情的记录，不能编辑，但可以忘记。", "Este é um registro do que aconteceu, então não pode ser editado. Ele pode ser esquecido."]}
    wrong_trait: {message: ["{field} cannot be changed in this way.", "不能这样修改 {field}。", "Não é possível alterar {field} dessa forma."]}
    trait_too_long: {message: ["That is too long. A field takes at most {lines} lines of {limit} characters.", "内容太长。每个字段最多 {lines} 行，每行 {limit} 个字符。", "Ficou longo demais. Um campo aceita no máximo {lines} linhas de {limit} caracteres."]}
    unknown_turn: {message: ["That conversation is no longer kept. Choose a newer one.", "这段对话已不再保留，请选择较新的对话。", "Essa conversa não está mais guardada. Escolha uma mais recente."]}
    upload_not_text: {message: ["That file is not text in UTF-8. Choose an export, or a JSON or JSON Lines file.", "该文件不是 UTF-8 文本。请选择导出文件，或 JSON、JSON Lines 文件。", "Esse arquivo não é texto em UTF-8. Escolha uma exportação ou um arquivo JSON ou JSON Lines."]}
