private: "有一条私密消息未能送达 {target}。"
interrupted: "一条消息正发往 {target} 时 Home Assistant 停止了，所以它可能没有送达。"
