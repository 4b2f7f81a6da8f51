# A regular expression. Only a memory that has a match is read for dates, which keeps it cheap.
hint: |
  \b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?
  |(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|wed|thu(?:rs?)?|fri|tomorrow|today|tonight|yesterday|month|monthly
  |christmas|halloween|valentine|new\syear|in\s\w+\s(?:days|weeks?)|the\s\d\d?(?:st|nd|rd|th))\b|\d[/-]\d|\d\.\d\d?\.\d
# Templates, as in times.yaml. `past` and `event` come from dating.yaml.
words:
  # Its date comes back each year, unless it is a `celebration`.
  yearly: ["birthday[s]|bday|b day|born|date of birth|dob|anniversary|name day|wedding day|turns {1..120:age}", "(got|get|getting|were|was) married|married on"]
  celebration: ["(birthday|anniversary) (party|present[s]|gift[s]|cake|card|dinner|lunch|meal|trip|drinks|celebration|surprise)", "(party|present|gift|cake|card|dinner|table) for [my|our|the] {name:who} (birthday|anniversary)"]
  # It needs weeks of notice.
  renewal: ["renew[s]|renewal|be renewed|renewing|expire[s]|expiry|expiration|run[s] out|due|deadline|valid|lapses|mot", "(contract|lease|warranty|tenancy|subscription|policy|trial) ends"]
  # With no year, it comes back each year.
  renews: ["renews|renewal|(is|gets) renewed"]
  # With one of these, "on Thursday" is one Thursday.
  once: ["dentist|doctor|vet|plumber|electrician|engineer|delivery|parcel|arrives|leaves for|flies|going to|visit|checkup|check up|surgery|haircut|reservation|tickets|trip|test|meeting with"]
  # The date is ahead, although the sentence is in the past tense.
  ahead: ["booked|scheduled|planned|arranged|reserved|(moved|postponed|rescheduled|changed) to|invited|will"]
  # The date after it is an end.
  limit: ["until|till|through|before"]
  # It doesn't take place.
  over: ["used to|no longer|any more|anymore|cancelled|canceled|called off|never"]
  # A date of the lunar calendar would come back on the wrong day.
  lunar: ["lunar"]
