common_words: >-
  a aby albo ale bardzo bez bo by być był była było chce chcę co czasem często czy dla do gdy go i ich im ja jak je jego jej jest jestem jeśli już kiedy
  która które który lub lubi lubię ma mam mi mnie może mój moja moje mu my na nas nasz nie nigdy o od on ona oni oraz po proszę przez przy się są ta
  tak także te tego ten teraz też to tylko tym u w we woli wolę z za zawsze ze zwykle że żeby
