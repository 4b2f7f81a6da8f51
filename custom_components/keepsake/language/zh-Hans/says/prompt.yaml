vital_cut: "有 {count} 条至关重要的事实放不进提示词，只能靠搜索找到。"
window_remedy: "对话代理的上下文窗口只给 Keepsake 留下 {tokens} 个词元。请在代理的选项或其服务器上调大窗口，或减少公开的实体。"
