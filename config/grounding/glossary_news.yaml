# The words of news, in the form of glossary.yaml. A key that stands there too gains these words.

things:
  # What happens.
  start: break_ground broke_ground groundbreaking debut roll_out kick_off unveil introduce 착공 돌입 출범 도입 선보이다 나서다 시행
  open: inaugurate 개통 개장 개관 개소 개항 준공
  finish: complete completion conclude 완공 준공 완료 완성 마치다 끝내다 마무리
  postpone: delay defer put_off shelve 연기 미루다 보류 유예
  abolish: scrap repeal abandon 폐지 철폐 백지화 폐기 포기
  freeze: froze unchanged steady 동결
  seek: sought apply application file request 신청
  approve: clear license licence greenlight ratify enact 인가 비준 의결 제정
  ban: bar outlaw 금하다
  required: mandate oblige 의무화 의무적
  buy: order procure takeover take_over 발주 주문 사들이다
  win_order: win won secure award 수주 따내다 낙찰
  raise_funds: raise secure attract 조달 유치 모금 확보
  invest: spend spent commit pour 투입 들이다 출자
  lead: led 주도 이끌다
  found: establish set_up create form 설립 조성 창설 신설 창업 세우다 만들다
  develop: construct construction create invent devise 짓다 만들다 건립 증설
  launch: loft 발사 쏘다
  deploy: install introduce field 배치 보급 투입
  sign: conclude ink 체결 서명 맺다
  agree: pact accord 합의 동의 협정
  decide: decision vote 결정 확정 표결
  merge: merger combine 합병 통합
  partner: partnership alliance cooperate collaborate team_up 제휴 협력 협업 동맹
  dismiss: shed axe redundancy job_cut cut_job 감축 구조조정 희망퇴직
  hire: 뽑다
  resign: quit step_down 사임 사퇴 물러나다
  appoint: name nominate 임명 선임 지명
  strike: walkout walk_out 파업
  protest: oppose against demonstration 반발 반대 시위 항의
  recall: 리콜 회수
  fine: penalty penalise penalize 벌금 과징금 과태료
  impose: levy 부과
  sue: lawsuit suit litigation 소송 고소 제소
  rule: ruling verdict order 판결 명령 선고
  investigate: investigation probe inquiry 수사 조사
  bankrupt: bankruptcy insolvency insolvent 파산 부도
  convert: turn switch shift transition transform 전환 바꾸다
  replace: displace
  recycle: 재활용
  mass_produce: mass_production 양산 대량_생산
  commercialise: commercialize commercial 상용화 상용 상업
  trial: test pilot experiment 시험 실험 임상 실증 시범
  discover: find found identify 발견 규명
  forecast: project predict expect estimate 전망 예상 예측 추정 추산
  survey: poll 조사 설문 여론조사
  reach: hit achieve attain total 달성 도달 기록 달하다 이르다
  exceed: pass top 돌파 넘어서다
  decrease: ease save trim halve 절감 내리다 떨어지다 둔화
  increase: double triple 뛰다 연장
  spread: 확산 퍼지다
  warn: warning 경고
  treat: treatment therapy 치료 치료제
  diagnose: diagnosis 진단
  harvest: pick 수확
  capture: catch 포집 포획
  store: storage 저장
  generate: generation 발전
  deliver: delivery courier 배송 배달 인도
  train: training learn 학습 훈련
  collect: gather 수집
  hack: breach cyberattack 해킹 침해
  leak: 유출
  automate: automation automated 자동화
  work: 근무 일하다 노동
  live: 거주 살다
  # Who.
  government: state authority 당국
  ministry: department minister 부처 장관
  parliament: congress assembly lawmaker legislature senate 의회 국회 의원 상원 하원
  regulator: authority watchdog agency 당국 규제_당국 위원회
  council: councillor city municipality 시의회 지자체 도시
  central_bank: 중앙은행
  president: 대통령
  prime_minister: premier 총리
  police: 경찰
  military: army defence defense 군대 국방 군사
  union: 노조 노동조합
  staff: workforce job 노동자 직장인 근무자 일자리 종업원
  company: startup start_up maker operator 스타트업
  investor: 투자자
  consumer: shopper 소비자
  user: subscriber 이용자 가입자
  resident: citizen 주민 시민
  household: home family 가구 가정 세대
  population: people 인구
  passenger: 승객
  tourist: tourism 관광객 관광
  student: pupil 학생
  teacher: 교사 선생님
  scientist: researcher 과학자 연구자 연구원
  farmer: farm farming agriculture 농민 농가 농장 농업
  nurse: 간호사
  elderly: senior pensioner older 노인 고령 고령자 어르신
  youth: young teenager teen 청년 청년층 청소년 젊다
  immigrant: migrant immigration foreigner 이민 이민자 외국인
  university: college 대학 대학교
  school: 학교 초등학교 중학교 고등학교
  hospital: clinic 병원
  airline: carrier 항공사
  retailer: retail 유통 소매 유통업체
  shop: store branch outlet 매장 점포 지점 가게
  competitor: rival 경쟁사
  # Money.
  funding_round: round funding 투자 라운드
  budget: 예산
  tax: levy 세금 과세
  tariff: duty 관세
  subsidy: subsidise subsidize grant 보조금 지원금
  wage: salary pay 임금 급여 연봉
  pension: 연금
  insurance: insurer 보험
  debt: loan 부채 대출 빚
  rent: rental 임대료 월세 임대
  housing: house home dwelling 주택 집
  price: bill fare 비 값 운임
  inflation: 물가 인플레이션
  unemployment: jobless 실업 실업률
  interest: interest_rate key_rate rate 기준금리
  economy: economic 경제 경기
  trade: 무역 교역
  demand: 수요
  industry: sector 산업 업계
  proportion: share rate ratio account make_up 비중 비율 차지
  worth: value size scale 규모
  capacity: 용량 능력
  birth: fertility 출생 출생아 출산 출산율 합계출산율
  currency: 화폐 통화
  cryptocurrency: crypto 가상자산 암호화폐
  # Things.
  factory: works mill facility site 시설 설비
  power_plant: plant station reactor 발전소
  reactor: 원자로 원전
  grid: 전력망 송전망
  battery: cell 배터리 전지
  solid_state: 전고체
  charger: charging 충전기 충전소
  electric_car: electric_vehicle ev 전기차
  autonomous: driverless self_driving unmanned 자율주행 자율운항 무인
  data_centre: data_center datacenter 데이터센터 데이터_센터
  cooling: 냉각 냉방
  heating: 난방
  liquid: 액체
  renewable: clean green 재생에너지 청정 청정에너지 친환경
  offshore: coast sea 해상 앞바다 해상풍력
  subsea: undersea seabed submarine 해저
  ocean: sea marine 바다 해양
  space: orbit 우주 궤도
  moon: lunar 달
  satellite: 위성 인공위성
  rocket: 로켓 발사체
  port: harbour harbor dock 항만 항구
  airport: 공항
  road: highway 도로
  route: line 노선
  warehouse: depot 창고 물류센터
  logistics: freight cargo 물류 화물
  mine: mining 광산 채굴
  steel: 철강 제철
  rare_earth: 희토류
  magnet: 자석
  material: 소재 재료 물질
  catalyst: 촉매
  packaging: package wrap 포장 포장재
  waste: debris rubbish garbage trash 폐기물 쓰레기
  pollution: pollutant 오염
  greenhouse: 온실 온실가스
  seaweed: algae 해조류
  food: meal grocery 식품 음식 식량 식료품
  meat: 고기 육류
  cultivated: cultured lab_grown 배양 배양육
  crop: 작물 농작물
  flood: 홍수 침수
  drought: 가뭄
  wildfire: 산불
  fire: blaze 화재
  heatwave: heat_wave 폭염
  earthquake: quake 지진
  weather: 기상 날씨
  disease: illness 질병 질환
  cancer: tumour tumor 암 종양
  vaccine: vaccination 백신 접종
  gene: genetic 유전자
  health: healthcare medical 건강 보건 의료
  care: 돌봄
  surgery: surgical 수술
  education: lesson class 교육 수업
  phone: smartphone handset 휴대전화 휴대폰 스마트폰
  social_media: 소셜미디어 소셜_미디어 sns
  photo: picture image 사진 이미지
  subscription: subscribe 구독
  privacy: personal_data personal_information 개인정보
  security: 보안 안보
  translation: translator translate 번역
  product: 제품 상품
  policy: 정책
  election: 선거
  sanction: 제재
  age: 연령 나이
  remote: 원격 재택 재택근무
  world: global worldwide international 세계 글로벌 국제
  nation: national country nationwide 국가 전국 나라
  first: 최초 처음 첫
  record: all_time 역대 사상
  week: 주
  last_year: 지난해 작년
  next_year: 내년
  this_year: 올해 금년
  last_month: 지난달
  weak: sluggish poor 부진

alternatives:
  energy_source:
    solar: photovoltaic
    wind: 풍력 해상풍력
    nuclear: atomic reactor 원자력 원전 원자로
    coal: 석탄
    tidal: 조력
    geothermal: 지열
    hydropower: hydroelectric 수력
  fuel_kind:
    hydrogen: 수소
    ammonia: 암모니아
    methanol: 메탄올
    diesel: 디젤 경유
    petrol: gasoline 휘발유
    lng: 액화천연가스
  metal:
    lithium: 리튬
    sodium: 나트륨 소듐
    cobalt: 코발트
    nickel: 니켈
    copper: 구리
    aluminium: aluminum 알루미늄
  conveyance:
    bus: 버스
    truck: lorry 트럭 화물차
    taxi: cab 택시
    tram: 트램
    ship: vessel ferry tanker carrier 선박 운반선 컨테이너선 화물선 여객선 페리
    aircraft: plane airplane jet 항공기 비행기 여객기
    bicycle: bike 자전거
  organ:
    lung: 폐암
    pancreas: pancreatic 췌장 췌장암
    breast: 유방 유방암
    liver: 간암
    stomach: gastric 위암
    kidney: 신장
    prostate: 전립선 전립선암
  illness:
    diabetes: diabetic 당뇨 당뇨병
    dementia: alzheimer 치매 알츠하이머
    malaria: 말라리아
    influenza: flu 독감
    obesity: obese weight_loss 비만
    depression: 우울증
  sample:
    blood: 혈액
    urine: 소변
    saliva: 타액
  country:
    korea: south_korea
    america: washington
    china: beijing
    japan: tokyo
    germany: berlin
    britain: england london 잉글랜드
    france: french 프랑스
    italy: italian 이탈리아
    spain: spanish 스페인
    netherlands: dutch 네덜란드
    norway: norwegian 노르웨이
    sweden: swedish 스웨덴
    denmark: danish 덴마크
    finland: finnish 핀란드
    poland: polish 폴란드
    russia: russian 러시아
    ukraine: ukrainian 우크라이나
    india: indian 인도
    taiwan: taiwanese 대만
    vietnam: vietnamese 베트남
    indonesia: indonesian 인도네시아
    singapore: 싱가포르
    australia: australian 호주
    canada: canadian 캐나다
    mexico: mexican 멕시코
    brazil: brazilian 브라질
    chile: chilean 칠레
    israel: israeli 이스라엘
    iran: iranian 이란
    saudi_arabia: saudi 사우디 사우디아라비아

opposites:
  - freeze increase
  - freeze decrease
  - seek approve
  - postpone start
  - postpone open
  - abolish start
  - abolish required
  - revenue profit
  - resign appoint
  - elderly youth
