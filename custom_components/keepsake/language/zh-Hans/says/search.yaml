ready:
  detail: 按语义回忆工作正常。
  remedy: 无需处理。
loading:
  detail: 搜索模型正在启动，暂时使用关键词搜索。
  remedy: 请稍候。
downloading:
  detail: 正在下载搜索模型：{done} / {size} MB，暂时使用关键词搜索。
  remedy: 请等待。如果太慢，可在 Keepsake 选项的“搜索”中选择镜像。
'off':
  detail: 按语义回忆已关闭，只按关键词搜索。
  remedy: 如需开启，请在 Keepsake 选项的“搜索”中选择编码器。
indexed:
  detail: 可搜索的记忆：{indexed} 条。
  remedy: 无需处理。
indexing:
  detail: 已按语义建立索引：{indexed} 条；暂时只能按关键词找到：{pending} 条。
  remedy: 请等待。编码器可用时，索引会在后台继续建立。
chroma_up:
  detail: 向量保存在 Chroma 服务器上。
  remedy: 无需处理。
model_download_failed:
  detail: 无法下载搜索模型（{reason}）。
  remedy: 请检查网络连接和剩余磁盘空间，或在 Keepsake 选项的“搜索”中选择镜像。
model_unusable:
  detail: 无法运行搜索模型（{reason}）。
  remedy: 内置模型会自动重新下载。如果你用的是其他模型，请在 Keepsake 选项的“搜索”中选择内置编码器，并清空模型文件夹一栏。
embeddings_endpoint_down:
  detail: 嵌入服务器不可用（{reason}）。
  remedy: 请确认它正在运行，并且 Keepsake 选项中的地址、模型和密钥正确。
chroma_down:
  detail: Chroma 服务器不可用（{reason}）。
  remedy: 请确认它正在运行，并且 Keepsake 选项中的地址正确。
