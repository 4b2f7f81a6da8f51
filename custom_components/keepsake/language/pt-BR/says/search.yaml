ready:
  detail: A busca por significado funciona.
  remedy: Nada a fazer.
loading:
  detail: O modelo de busca está iniciando. Por ora, a busca usa palavras-chave.
  remedy: Aguarde um momento.
downloading:
  detail: 'Baixando o modelo de busca: {done} de {size} MB. Por ora, a busca usa palavras-chave.'
  remedy: Aguarde. Se estiver lento, escolha um espelho nas opções do Keepsake, em Busca.
'off':
  detail: A busca por significado está desligada; só palavras-chave são usadas.
  remedy: Para ligá-la, escolha um codificador nas opções do Keepsake, em Busca.
indexed:
  detail: 'Lembranças pesquisáveis: {indexed}.'
  remedy: Nada a fazer.
indexing:
  detail: 'Indexadas por significado: {indexed}. Por ora só por palavra-chave: {pending}.'
  remedy: Aguarde. A indexação continua em segundo plano enquanto o codificador funciona.
chroma_up:
  detail: Os vetores estão no servidor Chroma.
  remedy: Nada a fazer.
model_download_failed:
  detail: Não foi possível baixar o modelo de busca ({reason}).
  remedy: Verifique a internet e o espaço livre em disco, ou escolha um espelho nas opções do Keepsake, em Busca.
model_unusable:
  detail: Não é possível executar o modelo de busca ({reason}).
  remedy: O modelo embutido é baixado de novo sozinho. Se você usa outro, nas opções do Keepsake, em Busca, escolha o codificador embutido e deixe vazio o campo da pasta do modelo.
embeddings_endpoint_down:
  detail: O servidor de embeddings não está funcionando ({reason}).
  remedy: Verifique se ele está ligado e se o endereço, o modelo e a chave nas opções do Keepsake estão certos.
chroma_down:
  detail: O servidor Chroma não está funcionando ({reason}).
  remedy: Verifique se ele está ligado e se o endereço nas opções do Keepsake está certo.
