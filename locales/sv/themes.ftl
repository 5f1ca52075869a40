### The themes of puzzles.

# en: 02ce3c
theme-head-gold = huvudguld
    .about = Ett guld sätter matt rakt framför kungen.
# en: 5d28db
theme-shoulder-gold = axelguld
    .about = Ett guld sätter matt snett framför kungen.
# en: beed13
theme-belly-gold = magguld
    .about = Ett guld sätter matt bredvid kungen.
# en: 56d632
theme-tail-gold = svansguld
    .about = Ett guld sätter matt bakom kungen.
# en: 2c16fa
theme-knight-mate = springarmatt
    .about = En springare sätter matt, och hoppet kan inte blockeras.
# en: 69ba94
theme-gold-last = guldet sist
    .about = Droppa den andra pjäsen först, och spara guldet till matten.
# en: 5dd43b
theme-promotion = promovering
    .about = Ett drag fungerar bara om pjäsen promoverar.
# en: 80c615
theme-non-promotion = utan promovering
    .about = Ett drag fungerar bara om pjäsen inte promoverar.
# en: 13123a
theme-distant-mate = fjärrmatt
    .about = Sista schacken kommer på avstånd, och ingen blockering hjälper.
# en: d0901f
theme-pin = bindning
    .about = En försvarare kan inte slå eller blockera, för den skyddar sin kung.
# en: 4a8207
theme-discovered-check = avdragsschack
    .about = En pjäs går undan, och pjäsen bakom schackar.
# en: 21504d
theme-double-check = dubbelschack
    .about = Två pjäser schackar samtidigt, så kungen måste flytta.
# en: ba773f
theme-luring-sacrifice = lockoffer
    .about = Offra en pjäs för att locka kungen till en sämre ruta.
# en: 130c27
theme-escape-block = spärrad flykt
    .about = Få en försvarare att slå på en ruta som kungen behöver.
# en: b6f743
theme-deflection = avlänkning
    .about = Locka bort en försvarare som garderar mattrutan.
# en: afca71
theme-focal-sacrifice = fokusoffer
    .about = Bjud flera försvarare på en pjäs: varje slag förlorar.
# en: 32e629
theme-clearance = röjning
    .about = En av dina egna pjäser står i vägen för matten.
# en: e63558
theme-exact-drop = exakt dropp
    .about = Torn, löpare eller lans måste droppas på precis rätt avstånd.
# en: bf708b
theme-pawn-drop-mate = bondedroppsmatt
    .about = Ett bondedropp vore matt, men är otillåtet: hitta en annan väg.
# en: e3cced
theme-interposition = blockering
    .about = Bästa försvaret blockerar en schack, och mattangreppet går vidare.

# en: 98dceb
theme-check-first = schack först
    .about = Börja med en schack som för försvararna dit du vill ha dem.
# en: 5d98aa
theme-shut-exit = stäng utgången
    .about = Offra en pjäs, så att den som slår stänger kungens flyktväg.
# en: b37d3c
theme-belly-silver = magsilver
    .about = Ett silver bredvid kungen schackar inte, men täcker flyktvägarna.
# en: f56c6e
theme-two-golds = två guld
    .about = Två guld, eller pjäser som går som guld, närmar sig och hotar mer än en matt.
# en: a705e4
theme-pincer = kniptång
    .about = Närma dig kungen från det håll dit den vill fly.
# en: c494db
theme-surround = omringning
    .about = Ta kungens flyktväg först, och schacka sedan.
# en: c50a92
theme-distant-block = fjärrblockering
    .about = Blockera långt från kungen, så lockas pjäsen som schackar närmare.
# en: 44cab9
theme-choice-of-block = rätt blockering
    .about = Blockera, men välj pjäs noga: angriparen kan slå och använda den.
# en: 8445f0
theme-declined-gift = avböj gåvan
    .about = Angriparen hoppas att du slår pjäsen som schackar.
# en: 216210
theme-right-capture = rätt slag
    .about = Flera pjäser kan slå. Tänk på vad var och en lämnar öppet.
# en: 3c097f
theme-king-run = rätt flyktväg
    .about = Kungen måste flytta. Se på vilka rutor det väntar en matt.
# en: 40ec32
theme-time-sacrifice = tempooffer
    .about = Ställ en pjäs där den kan slås: slaget förstör matten.
# en: 07f064
theme-early-escape = tidig flykt
    .about = Flytta kungen nu, innan schackarna börjar.
# en: ff5d65
theme-make-room = ge plats
    .about = Flytta en av dina pjäser så att kungen får en flyktväg.
# en: ef6150
theme-remove-attacker = slå en angripare
    .about = Slå en pjäs som matten bygger på.
# en: 9b0c95
theme-guard = gardering
    .about = Gardera eller fyll rutan där matten skulle börja.

# en: 77d8bd
theme-fork = gaffel
    .about = Angrip två pjäser samtidigt: bara en kan räddas.
# en: 8beed3
theme-pinned-piece = bunden pjäs
    .about = Angrip en pjäs som har en värdefullare bakom sig.
# en: 9cd92f
theme-skewer = spett
    .about = Angrip en pjäs som måste flytta, och slå den som står bakom.
# en: 3e4a02
theme-discovered-attack = avdragsangrepp
    .about = En pjäs går undan, och pjäsen bakom angriper.
# en: a64130
theme-winning-drop = vinnande dropp
    .about = Droppa en pjäs mot en som har svårt att komma undan.
# en: 28f8c2
theme-trapped-piece = fångad pjäs
    .about = Angrip en pjäs som inte har någon säker ruta att gå till.
# en: dee74f
theme-breakthrough = genombrott
    .about = Få in en pjäs i motståndarens läger och promovera den säkert.
# en: 8883a3
theme-saving-a-piece = rädda en pjäs
    .about = En av dina pjäser angrips, och de flesta räddningar räcker inte.
