ready:
  detail: La búsqueda por significado funciona.
  remedy: No hay que hacer nada.
loading:
  detail: El modelo de búsqueda se está iniciando. Mientras tanto se usan palabras clave.
  remedy: Espera un momento.
downloading:
  detail: 'El modelo de búsqueda se está descargando: {done} de {size} MB. Mientras tanto se usan palabras clave.'
  remedy: Espera. Si va lento, elige un servidor espejo en las opciones de Keepsake, en Búsqueda.
'off':
  detail: La búsqueda por significado está desactivada, así que solo se buscan palabras clave.
  remedy: Para activarla, elige un codificador en las opciones de Keepsake, en Búsqueda.
indexed:
  detail: 'Recuerdos que se pueden buscar: {indexed}.'
  remedy: No hay que hacer nada.
indexing:
  detail: 'Indexados por significado: {indexed}. Por ahora solo por palabra clave: {pending}.'
  remedy: Espera. La indexación sigue en segundo plano mientras funcione el codificador.
chroma_up:
  detail: El servidor Chroma guarda los vectores.
  remedy: No hay que hacer nada.
model_download_failed:
  detail: No se pudo descargar el modelo de búsqueda ({reason}).
  remedy: Revisa la conexión a internet y el espacio libre en disco, o elige un servidor espejo en las opciones de Keepsake, en Búsqueda.
model_unusable:
  detail: No se puede ejecutar el modelo de búsqueda ({reason}).
  remedy: El modelo integrado se vuelve a descargar solo. Si usas otro, en las opciones de Keepsake, en Búsqueda, elige el codificador integrado y deja en blanco la carpeta del modelo.
embeddings_endpoint_down:
  detail: El servidor de embeddings no funciona ({reason}).
  remedy: Comprueba que está en marcha y que su dirección, modelo y clave son correctos en las opciones de Keepsake.
chroma_down:
  detail: El servidor Chroma no funciona ({reason}).
  remedy: Comprueba que está en marcha y que su dirección es correcta en las opciones de Keepsake.
