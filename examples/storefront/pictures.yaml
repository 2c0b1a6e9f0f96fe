# Drawings on a 200 by 200 square. A layer is a paint and an SVG path, and `mirrored` also draws it flipped left to right.

inks: {Black: "#33353b", White: "#fbfaf7", Grey: "#8b9199", Blue: "#3d72bd", Navy: "#2b3c63", Red: "#c4473e",
       Green: "#4d7f60", Brown: "#855a3b", Beige: "#cdb48a", Yellow: "#e6b636"}
backdrops: {White: "#dfe3de", Blue: "#e8edf3", Navy: "#e8edf3", Green: "#e9eee6", Red: "#f5eae5", other: "#f0ece4"}

paints:
  cloth: fill="$ink" stroke="$ink"
  shade: fill="#000" fill-opacity=".11"
  trim: fill="$trim"
  sole: fill="#fff" stroke="#d5d1c8"
  dark: fill="#26262a"
  seam: fill="none" stroke="$seam" stroke-width="1.2"
  lace: fill="none" stroke="$lace" stroke-width="2.4"
  cord: fill="none" stroke="#26262a" stroke-width="3.5"

# Each product is these parts, one over another.
goods:
  stormline-runner: [runner, stripes]
  ridge-trail: [lugs, runner, wave]
  drizzle-runner: [runner, wave]
  puddle-jogger: [runner]
  breeze-runner: [runner, mesh, stripes]
  cloud-marathon: [runner, wave, foam]
  summit-boots: [lugs, boot]
  court-sneakers: [sneaker]
  desk-loafers: [loafer]
  shore-sandals: [sandal]
  squall-jacket: [long_sleeves, body, hood, zip]
  frost-down: [long_sleeves, body, quilting, zip]
  harbour-coat: [long_sleeves, coat]
  noon-hoodie: [long_sleeves, body, hood, zip]
  pace-tee: [short_sleeves, body, flash]
  daily-tee: [short_sleeves, body]
  coast-shirt: [long_sleeves, body, collar]
  hearth-sweater: [long_sleeves, body, ribbing]
  flow-leggings: [leggings]
  pace-shorts: [shorts]
  mill-jeans: [jeans]
  meadow-dress: [dress]
  dusk-dress: [gown]
  pace-socks: [sock]
  transit-backpack: [backpack]
  gale-umbrella: [umbrella]
  ember-flask: [flask]
  hearth-scarf: [scarf]

parts:
  runner:
    - [cloth, M27 122Q22 100 30 74Q36 70 42 79Q56 90 68 76L75 66Q82 64 86 72Q110 98 150 105Q176 109 178 122L100 130Z]
    - [shade, M26 96Q48 102 54 126L27 122Q24 108 26 96M150 105Q176 109 178 122L140 126Q138 112 150 105]
    - [sole, M24 118Q60 118 92 124T179 117Q182 128 160 136Q146 140 120 140H34Q19 139 24 118Z]
    - [lace, M88 75l-7 7M97 83l-7 7M107 89l-6 8M118 95l-5 7]
  stripes: [[trim, M62 119l14-24 6 4-12 21zM77 121l11-18 6 4-9 15z]]
  wave: [[trim, M40 112Q70 92 128 114Q76 104 52 118Z]]
  mesh: [[seam, "M104 108h.1m7 2h.1m7 2h.1m7 1h.1m-24 2h.1m7 2h.1m7 1h.1m7 1h.1m7 0h.1"]]
  foam: [[sole, M23 131Q90 138 176 127Q168 148 124 149H34Q17 148 23 131Z]]
  lugs: [[dark, "M28 136h128l-3 7h-9l-2-3-3 5h-10l-2-4-3 4h-10l-2-4-3 4H99l-2-4-3 4H84l-2-4-3 4H69l-2-4-3 4H54l-2-4-3 4H32z"]]
  boot:
    - [cloth, M32 126Q28 104 37 84L35 50Q60 58 88 44Q90 88 140 99Q172 103 172 126Z]
    - [shade, M35 50Q60 58 88 44L89 56Q62 68 36 62ZM32 100Q58 102 62 126H32ZM142 99Q172 103 172 126H134Q132 108 142 99]
    - [dark, M29 124H174Q177 139 156 140H30Z]
    - [lace, M90 62l-9 3M94 72l-9 5M101 82l-8 6M111 89l-6 8M122 94l-4 8]
  sneaker:
    - [cloth, M26 124Q24 102 30 84Q54 98 74 78Q80 74 85 81Q112 102 150 105Q175 108 176 124Z]
    - [seam, M27 100Q50 104 52 124M150 105Q138 112 140 124M72 88Q100 112 124 110]
    - [sole, M23 122H178Q180 137 168 137H29Q21 137 23 122Z]
    - [trim, M23 127H178v3H23z]
    - [lace, M88 84l-6 7M98 90l-5 7M108 95l-4 7M119 99l-3 7]
  loafer:
    - [cloth, M26 126Q22 106 29 90Q66 106 94 84Q124 104 158 107Q178 111 178 126Z]
    - [trim, M98 87l12 7-18 22-13-4z]
    - [seam, M108 104Q136 116 168 111M27 97Q60 110 84 101]
    - [dark, M24 125H180v5Q130 137 62 130v9H26Z]
  sandal:
    - [cloth, M44 122L48 72H60L56 122ZM30 80L88 70l3 12L31 92ZM78 74l12-3L106 124H93ZM124 124Q126 96 140 98Q154 100 158 122Z]
    - [trim, M24 118Q90 126 178 116v10H24Z]
    - [dark, M23 124Q100 130 179 122Q178 137 150 137H30Q22 137 23 124]
  long_sleeves:
    - [cloth mirrored, M122 45Q141 48 146 66L164 148l-16 4L126 82Z]
    - [shade mirrored, M122 45Q141 48 146 66L164 148l-16 4L126 82Z]
  short_sleeves: [[cloth mirrored, M122 45Q140 48 148 58L164 84l-22 12-14-20Z]]
  body:
    - [cloth mirrored, M100 54Q112 54 116 42L135 50L134 96L137 162H100Z]
    - [seam mirrored, M100 59Q115 59 120 44M100 157H136M135 51L134 84]
  hood:
    - [cloth mirrored, M100 22Q122 22 123 44Q118 60 100 64Z]
    - [shade mirrored, M100 29Q114 29 114 42Q110 54 100 60Z]
  zip: [[seam mirrored, M100 58V162M120 118l7 22]]
  quilting: [[seam mirrored, M100 76Q120 78 134 73M100 96Q120 98 134 93M100 116Q120 118 135 113M100 137Q120 139 136 134]]
  flash: [[trim mirrored, M128 92l6-6 3 76h-6z]]
  collar:
    - [cloth mirrored, M100 58L114 38l7 7-9 21Z]
    - [seam mirrored, M100 58L114 38l7 7-9 21ZM100 58V162M111 80h15v16h-15z]
  ribbing: [[seam mirrored, M100 150H136M104 150v12m8-12v12m8-12v12m8-12v12M108 68V142M120 64V142]]
  coat:
    - [cloth mirrored, M100 74L114 38L135 50L133 104L142 182H100Z]
    - [shade mirrored, M100 74L114 38l12 18-8 4 5 6L100 90Z]
    - [seam mirrored, M100 90V182M122 126l9 16]
    - [cord mirrored, M110 100h.1M110 118h.1M110 136h.1]
  leggings:
    - [cloth mirrored, M100 26H121Q131 52 129 76L120 176H109L102 76H100Z]
    - [seam mirrored, M100 41H125M124 42L117 170]
  shorts:
    - [cloth mirrored, M100 58H140Q152 96 156 134Q132 146 107 142L100 108Z]
    - [trim mirrored, M138 70h5Q153 102 156 134l-6 3Q148 100 138 70]
    - [seam mirrored, M100 69H143M103 69l3 16]
  jeans:
    - [cloth mirrored, M100 26H126Q133 52 133 76L132 176H108L102 78H100Z]
    - [seam mirrored, M100 34H128M113 34Q116 48 130 49M100 34V76M108 170H132]
  dress:
    - [cloth mirrored, M100 42Q111 42 112 26L122 29Q120 46 125 54L118 82Q136 124 148 170Q124 178 100 178Z]
    - [seam mirrored, M100 83H118M107 88Q112 130 115 176M114 88Q126 128 133 174]
  gown:
    - [cloth mirrored, M100 52Q110 46 113 20h1Q116 42 122 50L115 78Q126 100 124 122Q126 156 140 180Q120 186 100 185Z]
    - [seam mirrored, M100 78H115M108 96Q108 140 118 183]
  sock:
    - [cloth, M92 34H134V118Q138 136 122 146L82 168Q62 174 56 160Q52 146 68 138L92 120Z]
    - [trim, M92 44H134v5H92zM92 54H134v5H92zM134 114Q139 136 120 147Q108 124 134 114M68 138Q82 146 86 166Q62 176 55 160Q52 146 68 138]
  backpack:
    - [cord mirrored, M100 30Q112 30 112 44]
    - [cloth mirrored, M100 42Q142 42 144 84L148 156Q148 168 134 168H100Z]
    - [trim mirrored, M100 110H126Q132 110 132 116V156H100Z]
    - [seam mirrored, M100 53Q132 53 134 92M100 120H132]
  umbrella:
    - [cord, M100 34V158q0 12-11 12t-11-12]
    - [cloth mirrored, M100 42Q162 44 174 106Q150 92 126 106Q114 97 100 97Z]
    - [seam mirrored, M100 42Q124 60 126 106]
  flask:
    - [dark, M86 28h28v22H86z]
    - [cloth mirrored, M100 48H114Q128 58 128 76V164Q128 174 118 174H100Z]
    - [trim, M72 140h56v12H72z]
    - [shade, M118 66q5 4 5 14v54h-5z]
  scarf:
    - [cloth, M60 58Q58 34 100 34T140 58Q140 76 126 84L132 160H102L100 92L92 146H64L76 84Q60 76 60 58Z]
    - [shade, M76 52Q100 40 124 52Q118 68 100 70Q82 68 76 52M76 84Q88 92 100 92l-2 12z]
    - [trim, M102 140h29l1 7h-30zM67 128H95l-1 7H66z]
    - [seam, M106 160v10m7-10v10m7-10v10m7-10v10M68 146l-1 10m8-10l-1 10m8-10l-1 10m8-10l-1 10]
