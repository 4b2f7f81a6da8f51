causes:
  too_deep: "列表和对象的嵌套超过了 {detail} 层"
  cells: "这一行的单元格比表头多。请给含有逗号或分号的文字加上英文双引号"
  quote: "有一个单元格以双引号开头，却没有以双引号结尾，或者过长"
  other_list: "列表 {detail} 会被漏掉。请把所有笔记放进一个名为 memories 的列表"
  mixed: "这里是 JSON，但它前面还有别的文字。请在文件里只保留 JSON"
