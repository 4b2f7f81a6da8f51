sentences:
  waiting:
    - "wat (wacht|staat) er [nog] [open|te wachten] [op (mij|me|[mijn|een] (goedkeuring|beslissing))]"
    - "(wacht|staat) er [nog] iets [open|te wachten] [op (mij|me|[mijn|een] (goedkeuring|beslissing))]"
    - "[<please>] (toon|noem|laat) [<me>] [de|mijn] [open|openstaande|wachtende] (voorstellen|beslissingen) [zien]"
    - "(wat moet|moet) (ik|er) [nog] [iets] (goedkeuren|goedgekeurd worden|worden goedgekeurd)"
    - "zijn er [nog] [open|openstaande] voorstellen"
  undo:
    - "[<please>] (maak (die|de|de laatste|mijn laatste) (automatisering|goedkeuring) ongedaan|draai (die|de|de laatste|mijn laatste) (automatisering|goedkeuring) terug) [<thanks>]"
