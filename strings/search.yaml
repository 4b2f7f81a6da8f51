text:
  options:
    step:
      init:
        sections:
          search:
            name:
            - Search
            - 搜索
            - Busca
            data:
              encoder:
              - Search by meaning with
              - 语义搜索使用
              - Buscar por significado com
              model_mirror:
              - Download mirror
              - 下载镜像
              - Espelho para download
              model_folder:
              - Model folder
              - 模型文件夹
              - Pasta do modelo
              embeddings_url:
              - Embeddings server
              - 嵌入服务器
              - Servidor de embeddings
              embeddings_model:
              - Embeddings model
              - 嵌入模型
              - Modelo de embeddings
              embeddings_key:
              - API key
              - API 密钥
              - Chave de API
              chroma_url:
              - Chroma server
              - Chroma 服务器
              - Servidor Chroma
            data_description:
              encoder:
              - 'The built-in encoder downloads its model once: 91 MB for English, 480 MB for other languages.'
              - 内置编码器只需下载一次模型：英语 91 MB，其他语言 480 MB。
              - 'O codificador embutido baixa o modelo uma vez: 91 MB para inglês, 480 MB para outros idiomas.'
              model_mirror:
              - The address of a Hugging Face mirror, if that site is slow or blocked where you live.
              - 如果无法顺利访问 Hugging Face，请填写其镜像站的地址。
              - O endereço de um espelho do Hugging Face, se o site for lento ou bloqueado onde você mora.
              model_folder:
              - A folder with a sentence-transformers model, to use instead of downloading one.
              - 存放 sentence-transformers 模型的文件夹；填写后不再下载。
              - Uma pasta com um modelo sentence-transformers, para usar em vez de baixar um.
              embeddings_url:
              - The address of Ollama, llama.cpp or another OpenAI-compatible server. It is sent the text of every memory, private ones too.
              - Ollama、llama.cpp 或其他兼容 OpenAI 的服务器地址。所有记忆（包括私密记忆）的文本都会发送给它。
              - O endereço do Ollama, do llama.cpp ou de outro servidor compatível com a OpenAI. Ele recebe o texto de todas as lembranças, inclusive as particulares.
              embeddings_model:
              - The model's name on that server.
              - 该服务器上的模型名称。
              - O nome do modelo nesse servidor.
              embeddings_key:
              - Only if that server asks for one.
              - 仅在该服务器要求时填写。
              - Só se esse servidor pedir uma.
              chroma_url:
              - The address of a Chroma server, to keep the vectors there instead of on this machine. It is sent no text.
              - Chroma 服务器的地址；填写后向量保存在那里而不是本机。不会向它发送文本。
              - O endereço de um servidor Chroma, para guardar os vetores lá e não nesta máquina. Ele não recebe texto.
    error:
      search_address:
      - Under Search, an address has to be a full web address, starting with http or https.
      - “搜索”中的地址必须是以 http 或 https 开头的完整网址。
      - Em Busca, um endereço precisa ser completo e começar com http ou https.
      search_endpoint_incomplete:
      - Under Search, an embeddings server needs its address and a model.
      - “搜索”中的嵌入服务器需要填写地址和模型。
      - Em Busca, o servidor de embeddings precisa de endereço e modelo.
      search_library_missing:
      - The sentence-transformers library isn't installed here. The built-in encoder runs the same models.
      - 这里没有安装 sentence-transformers 库。内置编码器可以运行同样的模型。
      - A biblioteca sentence-transformers não está instalada aqui. O codificador embutido executa os mesmos modelos.
      search_model_folder:
      - 'Under Search, the model folder doesn''t hold a sentence-transformers model: it has no modules.json.'
      - “搜索”中的模型文件夹里没有 sentence-transformers 模型：缺少 modules.json。
      - 'Em Busca, a pasta do modelo não contém um modelo sentence-transformers: falta o modules.json.'
  selector:
    encoder:
      options:
        builtin:
        - The built-in encoder
        - 内置编码器
        - O codificador embutido
        endpoint:
        - An embeddings server
        - 嵌入服务器
        - Um servidor de embeddings
        library:
        - The sentence-transformers library
        - sentence-transformers 库
        - A biblioteca sentence-transformers
        'off':
        - 'Nothing: keywords only'
        - 不使用：仅关键词
        - 'Nada: só palavras-chave'
  issues:
    model_download_failed:
      title:
      - Keepsake can't download its search model
      - Keepsake 无法下载搜索模型
      - O Keepsake não consegue baixar o modelo de busca
      description:
      - 'The search model could not be downloaded ({reason}).


        Check the internet connection and the free disk space, or choose a mirror in Keepsake''s options, under Search.


        Nothing is lost, and memories are searched by keyword meanwhile. Keepsake keeps trying, and this message goes away by itself.'
      - '无法下载搜索模型（{reason}）。


        请检查网络连接和剩余磁盘空间，或在 Keepsake 选项的“搜索”中选择镜像。


        记忆不会丢失，期间按关键词搜索。Keepsake 会继续重试，恢复后此消息会自动消失。'
      - 'Não foi possível baixar o modelo de busca ({reason}).


        Verifique a internet e o espaço livre em disco, ou escolha um espelho nas opções do Keepsake, em Busca.


        Nada se perde, e por ora a busca usa palavras-chave. O Keepsake continua tentando, e esta mensagem some sozinha.'
    model_unusable:
      title:
      - Keepsake can't run its search model
      - Keepsake 无法运行搜索模型
      - O Keepsake não consegue executar o modelo de busca
      description:
      - 'The search model can''t be run ({reason}).


        In Keepsake''s options, under Search, choose the built-in encoder and clear the model folder.


        Nothing is lost, and memories are searched by keyword meanwhile. Keepsake keeps trying, and this message goes away by itself.'
      - '无法运行搜索模型（{reason}）。


        请在 Keepsake 选项的“搜索”中选择内置编码器，并清空模型文件夹一栏。


        记忆不会丢失，期间按关键词搜索。Keepsake 会继续重试，恢复后此消息会自动消失。'
      - 'Não é possível executar o modelo de busca ({reason}).


        Nas opções do Keepsake, em Busca, escolha o codificador embutido e deixe vazio o campo da pasta do modelo.


        Nada se perde, e por ora a busca usa palavras-chave. O Keepsake continua tentando, e esta mensagem some sozinha.'
    embeddings_endpoint_down:
      title:
      - Keepsake's embeddings server is down
      - Keepsake 的嵌入服务器不可用
      - O servidor de embeddings do Keepsake está fora do ar
      description:
      - 'The embeddings server isn''t working ({reason}).


        Check that it is running, and that its address, model and key in Keepsake''s options are right.


        Nothing is lost, and memories are searched by keyword meanwhile. Keepsake keeps trying, and this message goes away by itself.'
      - '嵌入服务器不可用（{reason}）。


        请确认它正在运行，并且 Keepsake 选项中的地址、模型和密钥正确。


        记忆不会丢失，期间按关键词搜索。Keepsake 会继续重试，恢复后此消息会自动消失。'
      - 'O servidor de embeddings não está funcionando ({reason}).


        Verifique se ele está ligado e se o endereço, o modelo e a chave nas opções do Keepsake estão certos.


        Nada se perde, e por ora a busca usa palavras-chave. O Keepsake continua tentando, e esta mensagem some sozinha.'
    chroma_down:
      title:
      - Keepsake's Chroma server is down
      - Keepsake 的 Chroma 服务器不可用
      - O servidor Chroma do Keepsake está fora do ar
      description:
      - 'The Chroma server isn''t working ({reason}).


        Check that it is running, and that its address in Keepsake''s options is right.


        Nothing is lost, and memories are searched by keyword meanwhile. Keepsake keeps trying, and this message goes away by itself.'
      - 'Chroma 服务器不可用（{reason}）。


        请确认它正在运行，并且 Keepsake 选项中的地址正确。


        记忆不会丢失，期间按关键词搜索。Keepsake 会继续重试，恢复后此消息会自动消失。'
      - 'O servidor Chroma não está funcionando ({reason}).


        Verifique se ele está ligado e se o endereço nas opções do Keepsake está certo.


        Nada se perde, e por ora a busca usa palavras-chave. O Keepsake continua tentando, e esta mensagem some sozinha.'
