sentences:
  agree:
    - "[ma] (sì|si'|sì sì|certo|certamente|certo che sì|sicuro|sicuramente|ok|okay|va bene|va benissimo|d'accordo|esatto|esattamente|giusto|assolutamente [sì]|ovvio|ovviamente|perfetto|volentieri|direi di sì|confermo|conferma|approvo|approva) [certo|dai|va bene|ok|esatto] [fallo|procedi|vai|fai|faccia|proceda|confermo|approvo|dimenticalo|cancellalo|eliminalo|sostituiscilo|approvala|salvalo|ricordalo|condividilo|cambialo|annullala|tienilo a mente] [pure] [grazie [mille]|per favore|per piacere]"
    - "[per favore] (fallo|procedi|proceda|vai|fai pure|faccia pure|vai avanti) [pure] [grazie|per favore]"
  refuse:
    - "[ma|anzi|ah|oddio] (no|no no|no no no|macché|neanche per sogno|nah|assolutamente no|certo che no|direi di no|meglio di no|preferisco di no|per niente) [grazie] [dai] [aspetta|fermo|ferma|scherzavo|ci ho ripensato|non farlo|non serve|non importa|meglio di no|tienilo|tienili entrambi|tienili tutti e due|lascia (stare|perdere|così|com'è)|annulla] [grazie|per favore]"
    - "(aspetta no|ci ho ripensato|ho cambiato idea|non farlo|non serve|non importa|non voglio|non ora|non adesso|annulla|stop|ferma|fermati|rifiuta|rifiuto|tienilo|tienili entrambi|tienili tutti e due|(lascia|lasci|lasciamo) (stare|perdere|così|com'è)|fa niente|niente) [grazie|per favore]"
