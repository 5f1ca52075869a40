### Dates. $month runs from 1 to 12, and $weekday from 1, Monday, to 7.

date-long = { $day } { MONTH($month) } { $year }
date-short = { $day } { MONTH($month, form: "short") } { $year }
date-month-and-year = { MONTH($month) } { $year }
date-month-short = { MONTH($month, form: "short") }
date-weekday-short = { WEEKDAY($weekday) }

month-1 = January
    .short = Jan
month-2 = February
    .short = Feb
month-3 = March
    .short = Mar
month-4 = April
    .short = Apr
month-5 = May
    .short = May
month-6 = June
    .short = Jun
month-7 = July
    .short = Jul
month-8 = August
    .short = Aug
month-9 = September
    .short = Sep
month-10 = October
    .short = Oct
month-11 = November
    .short = Nov
month-12 = December
    .short = Dec

weekday-1 = Mon
    .narrow = Mo
weekday-2 = Tue
    .narrow = Tu
weekday-3 = Wed
    .narrow = We
weekday-4 = Thu
    .narrow = Th
weekday-5 = Fri
    .narrow = Fr
weekday-6 = Sat
    .narrow = Sa
weekday-7 = Sun
    .narrow = Su
