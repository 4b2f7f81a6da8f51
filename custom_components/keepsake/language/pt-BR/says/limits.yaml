unchanged: "Nada foi salvo nem apagado agora."
not_a_yes: "Não entendi isso como um sim. Você pode pedir de novo ou fazer isso no painel do Keepsake."
secret: "Isso parece uma senha ou um código, então não guardei nem repassei."
title: "O Keepsake é limitado em um dos seus idiomas"
notice: |-
  O Keepsake conhece poucas palavras do idioma “{language}”: sim e não, senhas e “não guarde isso”. Seu modelo continua falando esse idioma, mas as mensagens do próprio Keepsake saem em inglês.

  Por segurança, o Keepsake guarda as suas próprias palavras, mantém tudo privado até você compartilhar e não substitui nenhuma memória sem perguntar. Lembrar, esquecer e criar lembretes nesse idioma exigem um modelo. Você pode ver e alterar todas as memórias no painel do Keepsake.
