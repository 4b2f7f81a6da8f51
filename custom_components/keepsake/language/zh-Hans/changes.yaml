settings: "Keepsake 的设置已更改：{names}"
file: "文件 {file} 已更改"
