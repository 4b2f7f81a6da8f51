ready:
  detail: Recall by meaning works.
  remedy: Nothing needs doing.
loading:
  detail: The search model is starting. Keywords are used meanwhile.
  remedy: Wait a moment.
downloading:
  detail: 'The search model is downloading: {done} of {size} MB. Keywords are used meanwhile.'
  remedy: Wait. If it is slow, choose a mirror in Keepsake's options, under Search.
'off':
  detail: Recall by meaning is switched off, so only keywords are searched.
  remedy: To switch it on, choose an encoder in Keepsake's options, under Search.
indexed:
  detail: 'Searchable memories: {indexed}.'
  remedy: Nothing needs doing.
indexing:
  detail: 'Indexed by meaning: {indexed}. Found only by keyword so far: {pending}.'
  remedy: Wait. Indexing goes on in the background while the encoder works.
chroma_up:
  detail: The Chroma server holds the vectors.
  remedy: Nothing needs doing.
model_download_failed:
  detail: The search model could not be downloaded ({reason}).
  remedy: Check the internet connection and the free disk space, or choose a mirror in Keepsake's options, under Search.
model_unusable:
  detail: The search model can't be run ({reason}).
  remedy: Keepsake's own model is downloaded again by itself. If you chose another, go to Search in Keepsake's options, choose the built-in encoder and clear the model folder.
embeddings_endpoint_down:
  detail: The embeddings server isn't working ({reason}).
  remedy: Check that it is running, and that its address, model and key in Keepsake's options are right.
chroma_down:
  detail: The Chroma server isn't working ({reason}).
  remedy: Check that it is running, and that its address in Keepsake's options is right.
