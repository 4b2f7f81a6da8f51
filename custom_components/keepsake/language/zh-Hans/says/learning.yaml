prompt:
  fits: "准则和人设都能放进提示词。"
  cut: "准则或人设中有 {count} 行放不进提示词，已被略去。"
  remedy: "请在 Keepsake 的选项中提高提示词预算，或精简 guidelines.json 和 soul.json。"
