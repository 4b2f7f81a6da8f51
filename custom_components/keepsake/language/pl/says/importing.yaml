causes:
  too_deep: "listy i obiekty są zagnieżdżone głębiej niż na {detail} poziomów"
  cells: "ten wiersz ma więcej komórek niż nagłówek. Tekst z przecinkiem lub średnikiem ujmij w podwójny cudzysłów"
  quote: "komórka zaczyna się podwójnym cudzysłowem, ale się nim nie kończy, albo jest o wiele za długa"
  other_list: "lista {detail} zostałaby pominięta. Umieść wszystkie notatki na jednej liście o nazwie memories"
  mixed: "to JSON, ale poprzedza go inny tekst. Zostaw w pliku sam JSON"
