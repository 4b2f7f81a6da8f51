# Words that say nothing about a subject. They don't count as support for an edit.
common_words: >-
  a about after again all also always am an and any are as at be been before but by can
  could did do does don for from get had has have he her him his how if in into is it its
  just like likes ll love me more most my never no not now of off often on once only or
  our out please prefer prefers re she should so some than that the their them then there
  these they this to too up us use usually ve very want was we were what when which who
  will with would you your enjoy
