causes:
  too_deep: "lists and objects are nested more than {detail} deep"
  cells: "this row has more cells than the header. Put double quotes around a text that has a comma or a semicolon in it"
  quote: "a cell that begins with a double quote does not end with one, or is far too long"
  other_list: "the list {detail} would be left out. Put all the notes in one list, named memories"
  mixed: "this is JSON, but other text stands before it. Keep only the JSON in the file"
