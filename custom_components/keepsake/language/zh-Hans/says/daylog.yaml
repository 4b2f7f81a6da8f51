changed: "{name}：{state}"
flapped: "{name}连续变化了 {count} 次，最后为{state}"
