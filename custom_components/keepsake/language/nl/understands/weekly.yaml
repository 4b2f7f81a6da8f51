common_words: >-
  aan al alle alles als altijd ben bij daar dan dat de deze die dit doe doen door een en er geen graag had heb hebben heeft hem het hier hij hoe
  hou houd houdt hun ik in is je jij jouw kan kun kunnen liever maar me meer meestal met mij mijn moet na naar nee niet nog nooit nu of om ons onze
  ook op over te tot uit vaak van veel voor waar wanneer was wat we weer wel wie wij wil wordt zal ze zij zijn zo zou haar heel erg alsjeblieft
