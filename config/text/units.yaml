# dimension: {symbol: [size in the dimension's base unit, other spellings ...]}
# "(s)" stands for singular and plural. Lower-case spellings of three letters or more match in any case.
units:
  percent:
    "%": [1, percent, percentage, per cent, pct, 퍼센트, 프로]
  percentage_points:
    "%p": [1, "%P", "%pt", "%pts", "% point(s)", pp, percentage point(s), percent point(s), "%포인트", "% 포인트", 퍼센트포인트, 퍼센트 포인트]
    bp: [1/100, bps, basis point(s), 베이시스포인트]
  points:
    pt: [1, pts, point(s), 포인트, 점]
  count:
    count: [1, 개, 명, 건, 대, 곳, 개국, 개소, 가구, 마리, 권, 장, 척, 채, 종, 가지, 편, 잔, 병, 매, 좌]
  times:
    times: [1, x, ×, fold, 번, 회, 차례, 배]
  turns:
    turn: [1, turns, revolution(s), rotation(s), 회전, 바퀴]
  rank:
    th: [1, 번째, 위, 차, 호, 등급, 단계]
  "money:KRW":
    KRW: [1, ₩, won, Korean won, 원]
  "money:USD":
    USD: [1, $, US$, dollar(s), US dollar(s), U.S. dollar(s), 달러, 미국 달러, 불]
    ¢: [1/100, cent(s), 센트]
  "money:EUR":
    EUR: [1, €, euro(s), 유로]
  "money:GBP":
    GBP: [1, £, pounds sterling, 파운드]
  "money:JPY":
    JPY: [1, ¥, yen, 엔]
  "money:CNY":
    CNY: [1, RMB, yuan, 위안]
  "money:INR":
    INR: [1, ₹, rupee(s), 루피]
  "money:CHF":
    CHF: [1, Swiss franc(s), 스위스프랑]
  "money:CAD":
    CAD: [1, C$, CA$, Canadian dollar(s), 캐나다달러, 캐나다 달러]
  "money:AUD":
    AUD: [1, A$, AU$, Australian dollar(s), 호주달러, 호주 달러]
  "money:HKD":
    HKD: [1, HK$, Hong Kong dollar(s), 홍콩달러, 홍콩 달러]
  "money:SGD":
    SGD: [1, S$, Singapore dollar(s), 싱가포르달러, 싱가포르 달러]
  time:
    ns: [1e-9, nanosecond(s), 나노초]
    μs: [1e-6, microsecond(s), 마이크로초]
    ms: [1e-3, msec, millisecond(s), 밀리초]
    s: [1, sec(s), second(s), 초]
    min: [60, mins, minute(s), 분]
    h: [3600, hr(s), hour(s), operating hour(s), 시간]
    day: [86400, days, calendar day(s), 일]
    week: [604800, weeks, wk(s), 주, 주일]
    month: [2629800, months, mo, 개월, 달]
    quarter: [7889400, quarters, 분기]
    year: [31557600, years, yr(s), y, Y, 년, 개년, 세, 살]
    decade: [315576000, decades]
    century: [3155760000, centuries, 세기]
  working_time:
    business day: [1, business days, working day(s), 영업일, 근무일]
  length:
    nm: [1e-9, nanometer(s), nanometre(s), 나노미터, 나노]
    μm: [1e-6, um, micron(s), micrometer(s), micrometre(s), 마이크로미터]
    mm: [1e-3, millimeter(s), millimetre(s), 밀리미터]
    cm: [1e-2, centimeter(s), centimetre(s), 센티미터, 센티]
    m: [1, meter(s), metre(s), 미터]
    km: [1000, kilometer(s), kilometre(s), 킬로미터]
    inch: [0.0254, inches, 인치]
    ft: [0.3048, foot, feet, 피트]
    yd: [0.9144, yard(s), 야드]
    mi: [1609.344, mile(s), 마일]
  area:
    mm²: [1e-6, mm2]
    cm²: [1e-4, cm2]
    m²: [1, m2, sqm, square meter(s), square metre(s), 제곱미터]
    km²: [1e+6, km2, square kilometer(s), square kilometre(s), 제곱킬로미터]
    ft²: [0.09290304, sq ft, square foot, square feet]
    mi²: [2589988.110336, square mile(s)]
    ha: [10000, hectare(s), 헥타르]
    acre: [4046.8564224, acres, 에이커]
    평: [400/121]
  volume:
    mL: [1e-3, ml, cc, milliliter(s), millilitre(s), 밀리리터]
    L: [1, l, ℓ, liter(s), litre(s), 리터]
    m³: [1000, m3, cubic meter(s), cubic metre(s), 세제곱미터]
    tsp: [0.00492892159375, teaspoon(s), 작은술]
    tbsp: [0.01478676478125, tablespoon(s), 큰술]
    cup: [0.2365882365, cups, 컵]
    gal: [3.785411784, gallon(s), 갤런]
    bbl: [158.987294928, barrel(s), 배럴]
  mass:
    μg: [1e-6, mcg, microgram(s), 마이크로그램]
    mg: [1e-3, milligram(s), 밀리그램]
    g: [1, gram(s), 그램]
    kg: [1000, Kg, KG, kilogram(s), kilo(s), 킬로그램]
    t: [1e+6, ton(s), tonne(s), metric ton(s), 톤]
    oz: [28.349523125, ounce(s), 온스]
    lb: [453.59237, lbs, pound(s)]
  temperature:
    °C: [1, C, ° C, ºC, deg C, celsius, degree(s) celsius, degree(s) C, 도씨]
    °F: [5/9 + -160/9, F, ° F, ºF, deg F, fahrenheit, degree(s) fahrenheit, degree(s) F]
    kelvin: [1 + -273.15, 켈빈]
  # Of angle or of temperature: the text does not say.
  degrees:
    °: [1, deg, degree(s), 도]
  speed:
    mm/s: [1e-3]
    m/min: [1/60]
    m/s: [1, meters per second, metres per second]
    km/h: [5/18, kph, kmh, kilometers per hour, kilometres per hour]
    mph: [0.44704, miles per hour, miles an hour]
  flow:
    L/min: [1, l/min, lpm, liters per minute, litres per minute]
    m³/h: [50/3, m3/h]
  frequency:
    Hz: [1, hertz, 헤르츠]
    kHz: [1e+3, khz, kilohertz]
    MHz: [1e+6, mhz, megahertz, 메가헤르츠]
    GHz: [1e+9, ghz, gigahertz, 기가헤르츠]
  rotation_speed:
    rpm: [1, r/min, revolutions per minute]
  voltage:
    mV: [1e-3, millivolt(s)]
    V: [1, v, VAC, VDC, volt(s), 볼트]
    kV: [1e+3, kilovolt(s), 킬로볼트]
  current:
    mA: [1e-3, milliamp(s), milliampere(s), 밀리암페어]
    A: [1, amp(s), ampere(s), 암페어]
  resistance:
    mΩ: [1e-3]
    Ω: [1, ohm(s), 옴]
    kΩ: [1e+3, kohm(s), kiloohm(s)]
    MΩ: [1e+6, megohm(s), megaohm(s)]
  charge:
    mAh: [1e-3]
    Ah: [1]
  power:
    mW: [1e-3, milliwatt(s)]
    W: [1, watt(s), 와트]
    kW: [1e+3, KW, kw, kilowatt(s), 킬로와트]
    MW: [1e+6, megawatt(s), 메가와트]
    GW: [1e+9, gigawatt(s), 기가와트]
    TW: [1e+12, terawatt(s), 테라와트]
    hp: [745.7, horsepower, 마력]
  energy:
    J: [1, joule(s)]
    kJ: [1e+3]
    MJ: [1e+6]
    kcal: [4184, calorie(s), 칼로리, 킬로칼로리]
    Wh: [3600, watt-hour(s)]
    kWh: [3.6e+6, kwh, kilowatt-hour(s), kilowatt hour(s), 킬로와트시]
    MWh: [3.6e+9, megawatt-hour(s), megawatt hour(s), 메가와트시]
    GWh: [3.6e+12, gigawatt-hour(s), gigawatt hour(s), 기가와트시]
    TWh: [3.6e+15, terawatt-hour(s), terawatt hour(s), 테라와트시]
  force:
    N: [1, newton(s), 뉴턴]
    kN: [1e+3]
    kgf: [9.80665]
  torque:
    Nm: [1, N·m, N⋅m, N.m, N-m, N m, newton meter(s), newton metre(s), newton-meter(s), newton-metre(s), 뉴턴미터, 뉴턴 미터]
    Ncm: [1e-2, N·cm]
    kgf·m: [9.80665, kgf.m, kgf-m, kgfm]
    kgf·cm: [0.0980665, kgf.cm, kgf-cm]
    lb-ft: [1.3558179483, ft-lb(s), lbf·ft, ft·lb, ft lb(s), foot-pound(s), pound-feet]
    lb-in: [0.112984829, in-lb(s), lbf·in, inch-pound(s)]
  pressure:
    Pa: [1, pascal(s), 파스칼]
    hPa: [100, mbar, millibar(s), 헥토파스칼]
    kPa: [1e+3, kpa, kilopascal(s), 킬로파스칼]
    MPa: [1e+6, mpa, megapascal(s), 메가파스칼]
    bar: [1e+5, bars, 바]
    psi: [6894.757293]
    atm: [101325, 기압]
    mmHg: [133.322387415]
    kgf/cm²: [98066.5, kgf/cm2]
  data:
    bit: [1/8, bits, 비트]
    byte: [1, bytes, 바이트]
    kB: [1e+3, KB, kb, kilobyte(s), 킬로바이트]
    MB: [1e+6, mb, megabyte(s), 메가바이트]
    GB: [1e+9, gb, gigabyte(s), 기가바이트]
    TB: [1e+12, tb, terabyte(s), 테라바이트]
    PB: [1e+15, petabyte(s), 페타바이트]
    KiB: [1024]
    MiB: [1048576]
    GiB: [1073741824]
    TiB: [1099511627776]
  data_rate:
    kbps: [1e+3, kbit/s]
    Mbps: [1e+6, mbps, Mbit/s, Mb/s]
    Gbps: [1e+9, gbps, Gbit/s, Gb/s]
    MB/s: [8e+6]
    GB/s: [8e+9]
  loudness:
    dB: [1, dBA, decibel(s), 데시벨]
  concentration:
    ppb: [1e-3]
    ppm: [1]

# Words that begin like a Korean unit or scale word, but are neither.
not_units: [초과, 대비, 대신, 분의, 프로젝트, 프로그램, 조각, 조치, 조건, 조정, 만큼, 만점, 만기, 천장, 원칙, 세대, 일반, 주년, 주요, 달성, 배터리, 배당, 도시, 장관, 위험, 개선]

# What may follow a Korean unit within the same word.
after_units: [은, 는, 이, 가, 을, 를, 의, 에, 로, 으로, 와, 과, 도, 만, 까지, 부터, 보다, 씩, 간, 째, 당, 마다, 입니, 인, 임, 였, 예요, 다, 라, 며, 면, 나, 짜리, 대, 정도, 동안, 내, 쯤, 여, 어치, 치, 선, 뿐, 밖에, 미만, 초과, 후, 전, 뒤, 안, 규모, 수준]
