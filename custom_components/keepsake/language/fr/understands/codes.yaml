words:
  kinds: [mot de passe, mdp, phrase de passe, code, code secret, "code d'accès", pin, nip, combinaison, clé, cle, clef, secret, chiffres, identifiants]
  kinds_plural: [mots de passe, codes, combinaisons, secrets]
  asking: [quel, quelle, quels, quelles, quoi, "c'est quoi", "qu'est-ce que", dis-moi, dites-moi, donne, donne-moi, donnez-moi, redonne-moi, redis-moi, rappelle-moi,
    rappelez-moi, me dire, me donner, me redonner, me rappeler, lis, lis-moi, montre-moi, envoie-moi, besoin, il me faut, "j'ai oublié", "j'ai oublie",
    "j'oublie toujours", je ne me souviens plus, je me souviens plus, je ne me rappelle plus, je me rappelle plus, je ne sais plus, je sais plus,
    je ne connais pas, tu connais, connais-tu, vous connaissez, tu te souviens, te souviens-tu, tu as, as-tu, je peux avoir, puis-je avoir, répète, repete]
  keeping: [retiens, retenez, retenir, souviens-toi, souvenez-vous, rappelle-toi, mémorise, memorise, mémorisez, enregistre, enregistrez, note que, note-le, note ça,
    notez, garde le, garde la, garde ça, garde mon, garde notre, garde en mémoire, comme secret, en secret]
  listing: [liste, lister, énumère]
  forgetting: [oublie, oubliez, oublier, supprime, supprimez, supprimer, efface, effacez, effacer, enlève, retire]
  allowing: [partage, partagez, partager, autorise, autorisez, autoriser, autorisé, autorisée, permets, laisse, peut, peuvent, donne, donnez, donner, dis, dire, accès, accessible, le droit]
  withdrawing: [arrête, arrete, arrêtez, cesse, révoque, privé, prive, ne, "n'", pas, plus, personne, seulement moi, moi seul, moi seule, que pour moi, juste pour moi, cache, interdis]
  everyone: [tout le monde, tous, la famille, toute la famille, toute la maison, le foyer, tout le foyer, les autres, aux autres, "n'importe qui"]
  other: [où, pourquoi, quand, comment, qui, jamais, change, changer, modifie, modifier, réinitialiser, "n'oublie pas", "n'oubliez pas", oublie pas, rappelle-moi de, "rappelle-moi d'", si, dois-je]
  being: [est, sont, "c'est", est maintenant, est désormais, sera]
  having: []
  joining: [et, mais, car, parce que]
  small: [le, la, les, "l'", l, un, une, des, du, de, "d'", d, mon, ma, mes, notre, nos, ton, ta, tes, votre, me, "m'", moi, je, "j'", nous, "on", tu, te, "t'", toi, vous, il, se, ce, cet, cette, ça, ca,
    que, "qu'", est-ce que, "est-ce qu'", pour, à, a, au, aux, sur, dans, avec, en, comme, était, ai, avons, avez, avoir, connaître, connaitre, savoir, entendre, voir, utiliser, demander, demande,
    peux, pouvez, pourrais, pourriez, peux-tu, pourrais-tu, pouvez-vous, "s'il te plaît", "s'il te plait", "s'il vous plaît", "s'il vous plait", stp, svp, merci, hé, salut, bonjour, ok, oh, ah, euh, alors, bon, bien,
    juste, aussi, encore, déjà, deja, maintenant, nouveau, nouvelle, actuel, en fait, au fait, "aujourd'hui", keepsake, note, noter, noté, garde, garder, gardes, gardé, gardés, retenu, retenus,
    mémoriser, enregistrer, enregistré, enregistrés, en privé, veux, voudrais, aimerais, numéro, changé, dit, as, faut, il faut, tape, taper, composer, faire, fais, pardon, vite, à la maison]
same:
  wifi: [internet, réseau, réseau wifi, sans fil]
  vélo: [velo, bicyclette]
  boîte à clés: [boite à clés, boite a cles, boîte à clefs, boîte à clé, coffre à clés]
  cadenas: [antivol]
  coffre: [coffre-fort]
  portable: [téléphone, telephone, cellulaire, natel, gsm]
