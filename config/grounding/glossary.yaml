# Words that can stand for each other, in English and Korean. Each key is a sense and a word of it.
# A word may have several senses. `_` joins the words of a phrase, and Korean verbs end in 다.
# Loanwords of three or more consonants (엔코더, 커넥터) are matched by sound and need no entry.

# What a step tells someone to do. A claim may not put one of these in the place of another.
actions:
  replace: swap exchange substitute renew change fit_new install_new put_new 교체 교환 대체 갈다 바꾸다
  clean: wipe wash rinse dust cleanse scrub flush remove_dirt remove_dust remove_debris remove_foreign 먼지_제거 이물질_제거 오염_제거 청소 세정 불다 세척 닦다 씻다 헹구다 털다 깨끗
  check: inspect verify examine ensure confirm make_sure be_sure look see review test validate monitor watch 확인 재확인 참조 감시 관찰 모니터링 점검 검사 검증 검토 살피다 살펴보다 체크 보다 검수 테스트 시험
  restart: reboot rebooting power_cycle relaunch 재시작 재부팅 재기동 재가동 리부트 리부팅 다시_시작 다시_부팅 다시_켜다 껐다_켜다
  reset: reinitialize reinitialise 리셋 초기화 재설정
  update: upgrade 업데이트 업그레이드 갱신
  downgrade: roll_back rollback revert 다운그레이드 롤백 되돌리다
  install: fit mount attach insert put place refit 설치 장착 부착 삽입 끼우다 넣다 달다 놓다
  reinstall: 재설치 다시_설치
  remove: detach take_out take_off pull_out pull_off apart clear uninstall dismount eject extract 제거 분리 탈거 치우다 정리 빼다 빼내다 떼어내다 벗기다 걷다 떼다 꺼내다 없애다 탈착
  delete: erase remove purge clear drop wipe discard 삭제 지우다 제거 비우다
  connect: plug plug_in attach reconnect reseat seat link pair hook_up 연결 접속 재연결 꽂다 결선 체결 페어링 재장착
  disconnect: unplug detach isolate 분리 뽑다 차단 끊다 연결_해제
  tighten: torque fasten secure retighten anchor 조이다 체결 죄다 고정
  loosen: unscrew slacken undo 풀다
  adjust: set configure tune change modify correct edit specify resize 조정 재조정 재설정 조절 설정 맞추다 변경 수정 세팅 지정 구성 바꾸다
  calibrate: recalibrate calibration zero 보정 재보정 교정 재교정 캘리브레이션 영점_조정 영점_맞추다
  press: push tap click hit hold 누르다 밀다 클릭 터치 탭하다 눌리다
  select: choose pick 선택 고르다
  contact: call ask consult notify inform report reach tell 문의 연락 요청 알리다 통보 보고 신고 상담 상의 전화
  send: submit forward upload mail transmit sent 보내다 전송 제출 내다 송부 발송 전달 송신 업로드
  receive: get got obtain earn 받다 수신 수령
  wait: pause 기다리다 대기
  measure: gauge 측정 재다
  lubricate: grease oil lubricant lube 윤활 윤활제 윤활유 그리스 급유 기름 오일
  fill: refill top_up replenish add reload 채우다 추가 보충 충전 주입 리필
  drain: empty bleed vent 배출 비우다 드레인 배수
  repair: fix mend resolve solve service troubleshoot 수리 고치다 해결 정비 복구
  save: back_up backup store keep retain preserve kept 저장 백업 보관 보존
  restore: recover 복원 복구
  load: reload 장착 불러오다 로드 적재 싣다
  run: execute perform conduct operate carry_out launch ran 실행 수행 진행 실시 운전 작동 가동 구동 동작 돌리다
  move: jog shift relocate transfer 이동 옮기다 움직이다 조그
  turn: rotate twist revolution 돌리다 회전 바퀴
  bypass: bridge override defeat jumper circumvent 우회 바이패스 무력화
  release: free disengage 해제 풀다 놓다 개방
  support: prop brace hold 지지 받치다 지탱 고이다
  compress: zip 압축
  enter: type input key_in 입력
  register: enrol enroll record log file 등록 기록
  book: reserve reservation 예약
  cancel: abort revoke withdraw 취소 철회 중단
  charge: recharge 충전
  format: reformat 포맷
  disassemble: dismantle take_apart 분해 해체
  align: realign 정렬
  dry: 건조 말리다 마르다
  wear: wore 착용 입다 쓰다 끼다
  read: 읽다 판독
  ignore: disregard skip 무시 건너뛰다 생략
  retry: try_again repeat 재시도 다시_시도 반복
  generate: create 생성
  download: 다운로드 내려받다
  kill: terminate 종료 죽이다
  solder: 납땜
  weld: 용접
  polish: sand grind 연마 사포질
  paint: 도장 도색 페인트
  degrease: remove_grease 탈지 기름기_제거
  copy: 복사
  encrypt: 암호화
  crimp: 압착
  drill: 천공 드릴
  acknowledge: 확인

# States and directions, most of them with an opposite below.
qualities:
  increase: raise rise rose risen grow grew grown growth gain climb boost jump surge soar expand lift hike extend up lengthen 증가 상승 인상 확대 급증 급등 성장 증대 높이다 늘리다 늘다 늘어나다 올리다 오르다 상향 연장 높아지다
  decrease: reduce reduction derate lower fall fell fallen drop decline cut shrink shrank slash plunge slump dip shorten fewer down slow_down 감소 하락 인하 축소 급감 급락 감축 단축 낮추다 줄이다 줄다 줄어들다 내리다 떨어지다 하향 낮아지다 저하
  open: reopen 열다 열리다 개방
  close: shut 닫다 닫히다 폐쇄 잠그다
  "on": turn_on switch_on power_on power_up energise energize live 켜다 켜지다 통전 활선 인가
  "off": turn_off switch_off power_off power_down shut_down shut_off shutdown deenergise deenergize 끄다 꺼지다 차단 종료
  enable: activate 활성화 활성
  disable: deactivate 비활성화 비활성
  start: begin began begun launch resume commence 시작 개시 재개 기동 착수 출시
  stop: halt end cease finish suspend discontinue 정지 중지 중단 멈추다 종료 끝나다
  lock: 잠그다 잠금 잠기다
  unlock: 잠금_해제
  clockwise: cw 시계_방향 시계방향
  counterclockwise: anticlockwise counter_clockwise anti_clockwise ccw 반시계 반시계_방향 반시계방향 시계_반대
  left: 왼쪽 좌측
  right: 오른쪽 우측
  upper: top 상단 상부 위쪽
  bottom: lower 하단 하부 아래쪽 바닥
  front: 앞쪽 전면 앞면 전방
  rear: 뒤쪽 후면 뒷면 후방
  inside: internal inner interior indoor 내부 안쪽 실내
  outside: external outer exterior outdoor 외부 바깥 바깥쪽 밖 실외 외장 야외
  high: higher highest excessive 높다 과도 고압
  low: lower lowest insufficient 낮다 부족 저압
  lukewarm: tepid 미지근 미온수
  gentle: gently careful carefully lightly 조심 조심스럽다 살살 부드럽다 가볍다
  hot: hotter warm heat overheat 뜨겁다 과열 고온 따뜻 가열
  cold: colder cool cool_down 차갑다 저온 냉각 식히다 식다 찬물
  fast: faster quick quickly rapid rapidly 빠르다 빨리 신속 고속
  slow: slower slowly 느리다 천천히 저속
  large: larger largest big bigger biggest greater 크다 대형
  small: smaller smallest 작다 소형
  long: longer 길다 오래
  short: shorter 짧다
  early: earlier 일찍 조기
  late: later delay 늦다 지연
  loose: slack 헐겁다 느슨 풀리다
  tight: firm firmly securely 단단 팽팽
  damp: wet moist 젖다 물기 축축 적시다
  manual: manually by_hand 수동
  automatic: automatically auto 자동
  maximum: max 최대 최고 상한
  minimum: 최소 최저 하한
  input: inlet intake 입력 흡기 흡입 흡입구 입구
  output: outlet exhaust 출력 배기 배출구 출구
  positive: 양극 긍정
  negative: 음극 부정
  approve: approval accept authorize authorise pass adopt 승인 허가 수락 통과 가결 채택 결재
  reject: deny denied refuse decline veto 거부 거절 부결 기각 반려 부인
  allow: permit 허용
  ban: prohibit forbid forbidden 금지
  include: cover contain 포함
  exclude: omit 제외
  required: require mandatory compulsory necessary 필수 필요 의무
  optional: voluntary 선택_사항
  succeed: success successful 성공
  fail: failure 실패 고장
  win: won victory beat defeat 승리 이기다 우승 승소 수상
  lose: lost loss 패배 패소 잃다 손실 적자 상실 유실 끊기다 끊어지다 분실
  profit: surplus 이익 흑자 수익
  buy: bought purchase acquire acquisition 구매 구입 매수 매입 인수 사다
  sell: sold divest 판매 매도 매각 팔다
  import: 수입
  export: 수출 내보내다
  hire: recruit employ 채용 고용
  dismiss: lay_off laid_off layoff 해고 감원
  strengthen: strong stronger 강화 강하다 강세
  weaken: weak weaker ease relax 약화 완화 약하다 약세
  improve: better 개선 향상
  worsen: worse deteriorate 악화
  free_of_charge: free 무료 무상
  paid: chargeable 유료 유상 유급
  unpaid: 무급
  same: identical equal match 동일 같다 일치
  different: differ mismatch disagree 다르다 불일치 상이
  safe: safety safely 안전
  dangerous: unsafe danger hazard hazardous risk 위험
  north: northern 북쪽 북부
  south: southern 남쪽 남부
  east: eastern 동쪽 동부
  west: western 서쪽 서부
  forward: 전진 정방향
  backward: reverse 후진 역방향
  horizontal: 수평
  vertical: 수직
  public: 공개 공공
  private: 비공개 민간
  infinite: endless 무한
  rigid: stiff rigidity stiffness 강성 견고
  soft: 부드럽다
  main: 메인
  away: 멀리 멀다 이격
  enough: sufficient 충분

# Words of which only one can be true of a thing, in sets.
alternatives:
  colour:
    red: 빨간색 빨간 빨강 적색 붉은 붉은색
    blue: 파란색 파란 파랑 청색
    green: 초록색 초록 녹색
    yellow: 노란색 노란 노랑 황색
    orange: amber 주황색 주황
    white: 흰색 하얀색 하얀 백색 흰
    black: 검은색 검정색 검정 검은 흑색
    grey: gray 회색
  weekday:
    monday: 월요일
    tuesday: 화요일
    wednesday: 수요일
    thursday: 목요일
    friday: 금요일
    saturday: 토요일
    sunday: 일요일
  period:
    hourly: 매시간
    daily: 매일 일일
    weekly: 매주 주간
    monthly: 매월 매달 월간 월별
    quarterly: 분기별 분기마다
    yearly: annual annually 매년 연간 해마다

# Physical and logical components. A step may not put one in the place of another.
parts:
  resistor: resistance 저항 저항기
  capacitor: 커패시터 콘덴서 축전기 캐패시터
  board: pcb 보드 기판
  fuse: 퓨즈
  breaker: 차단기
  terminal: 단자 단말기
  cable: wire wiring cord lead line 케이블 배선 전선 선 와이어 코드 줄
  motor: 모터 전동기
  drive: 드라이브 구동 구동부
  fan: 팬 선풍기
  joint: 조인트 관절
  axis: axes shaft 축
  arm: 암 팔
  tool: 툴 공구 도구
  controller: control 제어기 컨트롤러 제어 컨트롤
  box: case carton 박스 상자 케이스 함
  cabinet: enclosure 캐비닛 제어반
  door: 도어 문
  cover: lid guard cap 커버 덮개 뚜껑 가드 캡 덮다
  fence: 펜스 울타리
  button: key 버튼 키 단추
  screen: display monitor touchscreen 화면 디스플레이 터치스크린 스크린 모니터
  light: lamp led indicator 표시등 램프 라이트 조명 불빛 광
  screw: bolt nut fastener 나사 볼트 너트
  cup: pad 컵 패드
  cloth: rag towel 천 헝겊 걸레 수건
  solvent: 용제 솔벤트 용매
  detergent: cleaner 세제 세정제
  hose: tube pipe 호스 튜브 배관 파이프
  gear: 기어
  lever: handle 레버 손잡이
  roller: 롤러
  rail: 레일
  chain: 체인
  tray: 트레이 용지함
  firmware: 펌웨어
  connector: plug socket 커넥터 플러그 소켓
  filter: 필터 거름망
  sensor: detector 센서 감지기
  encoder: 엔코더 인코더
  battery: cell 배터리 전지 건전지 셀
  belt: 벨트
  brake: 브레이크 제동
  valve: 밸브
  pump: 펌프
  bearing: 베어링
  seal: gasket 씰 실링 개스킷 가스켓
  spring: 스프링
  relay: 릴레이
  lens: 렌즈
  nozzle: 노즐
  pendant: 펜던트 팬던트
  software: 소프트웨어
  bracket: 브래킷 브라켓
  flange: 플랜지
  gripper: 그리퍼
  pin: 핀
  port: 포트
  panel: 패널 판넬
  motherboard: mainboard 마더보드 메인보드
  processor: cpu 프로세서
  disk: 디스크
  card: 카드
  camera: 카메라
  antenna: 안테나
  heater: 히터 가열기
  heatsink: heat_sink radiator 방열판 히트싱크 라디에이터
  compressor: 압축기 컴프레서
  cylinder: 실린더
  piston: 피스톤
  spindle: 스핀들 주축
  blade: cutter 칼날 날 블레이드 커터 날개
  wheel: tyre tire 휠 타이어
  pulley: 풀리
  coupling: 커플링
  gearbox: reducer 기어박스 감속기
  solenoid: 솔레노이드
  inverter: 인버터
  transformer: 변압기 트랜스
  charger: adapter 충전기 어댑터
  cartridge: 카트리지
  tank: reservoir 탱크 물통 수조
  washer: 와셔
  ring: 링
  reel: spool 릴 스풀
  separator: 분리기
  clamp: 클램프
  base: 베이스
  shoulder: 숄더 어깨
  elbow: 엘보 엘보우 팔꿈치
  wrist: 손목 리스트
  touchscreen: touch_screen 터치스크린 터치_스크린
  plugin: addon 플러그인 애드온
  driver: 드라이버
  router: 라우터 공유기
  modem: 모뎀
  gateway: 게이트웨이
  firewall: 방화벽
  antivirus: 백신
  bootloader: 부트로더
  kernel: 커널
  operating_system: os 운영체제 운영_체제
  database: 데이터베이스
  cloud: 클라우드
  browser: 브라우저
  keyboard: 키보드
  mouse: 마우스
  scanner: 스캐너
  curtain: 커튼
  reflector: mirror 반사경 반사판 거울
  contactor: 접촉기 컨택터
  rectifier: 정류기
  diode: 다이오드
  transistor: 트랜지스터
  regulator: 레귤레이터 조정기
  converter: 컨버터 변환기
  amplifier: 증폭기 앰프
  distributor: 분배기
  coil: winding 코일 권선
  magnet: magnetic 자석 자기 자성 마그네틱
  rotor: 회전자 로터
  stator: 고정자
  brush: 브러시 솔
  resolver: 리졸버
  gyroscope: gyro 자이로 자이로스코프
  accelerometer: 가속도계
  thermistor: thermocouple 서미스터 열전대
  thermostat: 서모스탯 온도조절기
  buzzer: 부저 버저
  harness: 하네스
  insulation: sheath jacket 절연 피복 절연체
  shield: shielding 차폐 실드 쉴드
  ferrite: 페라이트
  actuator: 액추에이터 액츄에이터
  clutch: 클러치
  lining: 라이닝
  damper: 댐퍼
  bushing: 부싱
  sprocket: 스프로킷
  tooth: teeth 톱니 이빨
  shim: spacer 스페이서
  hinge: 힌지 경첩
  latch: 래치 걸쇠
  housing: casing 하우징 외함
  frame: chassis 프레임 섀시
  pedestal: 받침대 페데스탈 스탠드 거치대
  holder: cradle 홀더 거치대
  fixture: jig 지그 치구 고정구 픽스처
  workpiece: 공작물 작업물 가공물 워크피스
  conveyor: 컨베이어
  duct: 덕트
  grille: 그릴 통풍구 환기구
  cooler: 쿨러 냉각기
  sling: strap 슬링 스트랩
  hoist: crane 호이스트 크레인
  forklift: 지게차
  hammer: mallet 망치 해머
  pliers: 펜치 플라이어
  wrench: spanner 렌치 스패너
  screwdriver: 드라이버 스크루드라이버
  crowbar: 지렛대 쇠지레
  sandpaper: 사포
  multimeter: voltmeter 멀티미터 테스터기 전압계
  oscilloscope: 오실로스코프
  adhesive: glue 접착제 본드
  tape: 테이프
  acetone: 아세톤
  thinner: 시너 신나
  sleeve: 슬리브
  interlock: 인터록 인터락
  mat: 매트

things:
  error: fault failure alarm issue problem trouble malfunction 오류 에러 결함 문제 고장 이상 알람 장애 폴트
  damage: broken break broke crack worn wear defective faulty bad 손상 파손 균열 마모 불량 망가지다 닳다 금 깨지다
  block: clog obstruct jam stuck obstruction 막히다 막힘 막다 걸리다 차단
  leak: leakage 누설 누출 누수 누유 새다
  dirt: dust debris dirty contamination foreign_object foreign_matter 먼지 오염 이물질 때 더럽다 가루 분진
  occur: happen appear arise return recur persist continue remain 발생 재발 지속 계속 나타나다 생기다 반복 뜨다
  prevent: 방지 예방
  cause: reason due 원인 이유 때문 인하다
  detect: detection sense find found notice 감지 검출 탐지 발견 찾다
  exceed: surpass beyond 초과 넘다 벗어나다
  use: apply utilize utilise 사용 이용 활용 쓰다 적용 바르다 도포
  keep: maintain leave stay 유지 두다
  show: display indicate 표시 보이다 나타내다
  flash: blink 깜박이다 깜빡이다 점멸 깜박 깜빡
  complete: full fully entire whole completely 완전 전체 완료
  correct: correctly proper properly valid right 올바르다 제대로 정확 정상 적절 유효 바르게
  wrong: incorrect invalid improper incorrectly 잘못 비정상 틀리다
  missing: absent lack 누락 없다 빠지다
  unexpected: unexpectedly 예기치 예상치
  latest: newest recent 최신 최근
  new: fresh 새 새로운 신규 신품 새것
  old: older 오래되다 지나다 구형 낡다
  power: supply powersupply mains electricity electrical electric 전원 전력 전기 파워
  supply: powersupply feed provide 공급 제공
  voltage: 전압
  current: 전류 현재
  discharge: depleted 방전
  ground: earth 접지 지면 땅 노면
  short_circuit: 단락 합선 쇼트
  circuit: 회로
  connection: 연결 접속 연결부
  signal: 신호
  communication: communicate 통신
  network: 네트워크 망
  robot: 로봇
  machine: device equipment unit appliance 기계 장비 장치 기기 설비 유닛
  tension: 장력
  torque: 토크
  force: 힘 외력
  speed: rate velocity 속도 속력
  acceleration: accelerate 가속 가속도
  deceleration: decelerate ramp_down 감속
  position: location pose posture place 위치 자세 포즈
  path: trajectory route 경로 궤적
  range: 범위
  limit: limitation threshold restriction restrict 한계 제한 한도 리밋 임계값
  distance: gap clearance 거리 간격 간극
  angle: 각도
  height: 높이
  length: 길이
  size: resize 크기 사이즈
  weight: mass 무게 중량 질량
  payload: load 페이로드 하중 부하 가반하중 적재량
  gravity: 중력 무게중심
  centre: center 중심 중앙 센터 무게중심
  temperature: 온도 기온
  average: mean 평균
  fin: 핀 방열핀
  condenser: 응축기
  earth: planet global 지구
  industrial: industry 산업 산업화
  pressure: 압력 공압
  vacuum: 진공
  suction: 흡착 흡입
  air: airflow 공기 에어
  water: 물 용수 수분
  coolant: 냉각수 냉각액 절삭유
  fuel: 연료
  flow: 유량 흐름
  level: flat 수위 레벨 수준 평평 평탄
  noise: sound 소음 소리 노이즈
  vibration: 진동
  collision: collide impact crash 충돌 충격
  emergency: 비상 긴급 응급
  protective: protect protection safeguard 보호 방호
  zone: area region space workspace 구역 영역 지역 공간 작업_영역 작업_공간
  object: obstacle item 물체 장애물 물건
  glove: 장갑
  hand: 손 맨손
  paper: 용지 종이
  part: component 부품 구성품 파트
  spare: 예비 교체용 여분
  mode: 모드
  state: status condition 상태
  setting: configuration parameter option 설정 파라미터 매개변수 구성 설정값
  value: reading 값 수치
  data: information 데이터 정보 자료
  file: 파일
  log: 로그 기록
  menu: 메뉴
  tab: 탭
  page: 페이지
  list: 목록 리스트
  app: application 앱 애플리케이션
  server: 서버
  node: 노드
  cache: 캐시
  query: 쿼리
  job: task work operation 근무 작업 잡 업무
  memory: stick 메모리
  version: 버전
  password: passcode 비밀번호 암호 패스워드
  account: 계정 계좌
  address: 주소
  certificate: 인증서 증명서
  permission: 권한
  timeout: 타임아웃 시간_초과
  time: 시간 시각
  clock: 시계 클록
  cycle: 사이클 주기
  sequence: procedure process routine step 절차 순서 시퀀스 과정 단계 루틴
  homing: home origin zero 원점 영점
  guide: manual documentation instruction 매뉴얼 설명서 가이드 안내서 문서 지침
  assistance: support help helpdesk 지원 도움 도움_받다 지원_받다
  technical: technology 기술
  technician: engineer electrician specialist expert 기술자 엔지니어 기사 전문가
  qualified: certified trained authorized authorised eligible 자격 공인
  dealer: distributor supplier vendor provider reseller 대리점 공급업체 판매처 딜러 유통업체 제공업체 업체 공급사 판매점 총판 구입처
  manufacturer: maker 제조사 제조업체
  local: 현지 지역 로컬 가깝다
  user: operator 사용자 작업자 운영자
  administrator: admin manager supervisor 관리자 매니저 팀장 상사
  staff: employee worker personnel 직원 근로자 임직원 인력
  contractor: 계약직 계약자
  customer: client patron guest diner visitor reviewer 고객 손님
  company: firm business corporation 회사 기업 업체
  government: 정부
  court: 법원
  law: act bill legislation regulation rule 법 법안 법률 규제 규정
  bank: 은행
  interest: 금리 이자
  price: cost fee expense charge 가격 비용 요금 수수료 경비 보수
  revenue: sales turnover 매출
  pay: payment paid 지급 지불 결제 납부
  refund: reimburse reimbursement 환불 환급 정산
  receipt: 영수증
  frost: freezing 동파 서리 결빙
  warranty: cover guarantee 보증
  shipping: ship 배송 발송 출고
  delivery: deliver 배송 배달
  order: 주문
  leave: vacation holiday 휴직 휴가 연차 휴일
  trip: travel 출장 여행
  request: application apply 신청 요청
  contract: agreement deal 계약 합의 협약
  invest: investment funding fund 투자 자금 펀드
  market: 시장
  share: stock 주식 주가 지분 점유율
  announce: unveil reveal publish 발표 공개
  develop: development build built 개발 구축 건설
  produce: production manufacture make made 생산 제조
  research: study researcher 연구 연구진 연구팀
  factory: plant 공장
  vehicle: car 차량 자동차
  chip: semiconductor 반도체 칩
  ai: artificial_intelligence 인공지능
  quantum: 양자
  energy: 에너지
  solar: 태양광 태양
  carbon: 탄소
  emission: 배출 배출량
  climate: 기후
  patient: 환자
  medicine: drug medication 약 약물 의약품
  dose: dosage 용량 복용량 복용
  doctor: physician 의사
  child: children kid 어린이 아동 소아 아이 자녀
  die: died death dead kill 사망 죽다 숨지다
  injure: injury hurt wound 부상 다치다
  plan: 계획 예정 요금제 플랜
  arrive: eta arrival 도착
  advance: beforehand 사전 미리
  leader: head 팀장 책임자
  place: spot 곳 장소
  korea: korean 한국 국내 대한민국
  america: american usa united_states 미국
  china: chinese 중국
  japan: japanese 일본
  europe: european eu 유럽 유럽연합
  britain: british uk 영국
  germany: german 독일
  takeout: takeaway take_out carryout 포장
  wifi: wi_fi wireless 와이파이 무선
  outdoor: patio terrace 야외
  ambience: ambiance atmosphere 분위기
  seating: seat 좌석
  reservation: reserve booking 예약
  parking: park 주차 주차장
  rating: star rate score 평점 별점
  available: availability stock 재고
  possible: can able 가능
  installation: 설치 설치_파일
  mounting: 장착 마운팅 설치
  program: 프로그램
  script: 스크립트
  motion: movement 동작 움직임 모션 이동
  linear: linearly straight 직선 선형
  singularity: 특이점
  deviate: deviation 이탈 벗어나다 편차
  reach: 반경 도달 리치
  target: goal 목표 대상 타겟
  packet: package 패킷 패키지
  message: 메시지
  command: 명령 명령어
  response: respond reply 응답 반응
  interface: 인터페이스
  serial: 시리얼 직렬 일련
  digital: 디지털
  analog: analogue 아날로그
  interference: interfere disturb 간섭 방해
  overload: 과부하
  overcurrent: 과전류
  overvoltage: 과전압
  static: esd electrostatic 정전기
  humidity: moisture 습도 습기
  ambient: surrounding environment 주변 환경 주위
  ventilation: ventilate 환기 통풍
  corrosion: rust 부식 녹
  friction: 마찰
  bend: bent 휘다 구부리다 굽다 휘어지다 구부러지다
  pull: 당기다 잡아당기다
  thread: 스레드 쓰레드 나사산 통과
  cross: diagonal crosswise 대각선 십자 교차
  loop: 루프 반복문
  touch: handle contact 터치 만지다 접촉 다루다 취급
  reuse: 재사용
  create: generate make take 생성 만들다 작성
  login: log_in log_on sign_in 로그인
  initialize: initialise initialization 초기화
  boot: startup start_up powerup 부팅 시동 기동
  warm_up: warmup preheat 예열 워밍업
  maintenance: service servicing 유지보수 정비 서비스
  diagnose: diagnostic diagnosis 진단
  compatible: compatibility 호환
  corrupt: corruption 손상
  default: 기본 기본값
  original: genuine 정품 순정 원래
  unused: 미사용
  free_space: 여유_공간
  direction: orientation 방향
  surface: 표면
  edge: 가장자리 모서리
  wall: 벽
  split: divide 나누다 분할
  shake: 흔들다
  compare: 비교 대조
  follow: 따르다 준수
  immediately: instantly promptly right_away 즉시 바로 즉각 곧바로
  alcohol: liquor 알코올 술 음주
  eat: take ingest 먹다 드시다 복용 섭취
  meal: 식사
  floor: 바닥
  gas: 가스
  ink: toner 잉크 토너
  frequency: 주파수 빈도
  interval: 간격 주기
  tolerance: 허용_오차 공차
  capacity: 용량
  specification: spec 사양 규격 스펙
  label: 라벨
  number: 번호 개수
  name: 이름 명칭
  near: nearby close_to 근처 가깝다 인근
  remote: remotely 원격 재택
  hr: human_resources 인사팀 인사부
  directory: folder 디렉터리 디렉토리 폴더
  variable: 변수
  constant: 상수 일정
  timer: 타이머
  counter: 카운터 계수기
  function: feature 함수 기능
  comment: 주석 댓글 논평
  syntax: 구문 문법
  expression: formula 수식 표현식
  array: 배열
  string: 문자열
  argument: 인수 인자
  buffer: 버퍼
  queue: 큐 대기열
  stack: 스택
  library: 라이브러리 도서관
  licence: license 라이선스 라이센스 면허
  checksum: crc 체크섬
  protocol: 프로토콜
  subnet: 서브넷
  bandwidth: 대역폭
  latency: 지연 레이턴시
  watchdog: 워치독
  heartbeat: 하트비트
  fieldbus: 필드버스
  ethernet: 이더넷
  channel: 채널
  wizard: 마법사 위저드
  third_party: 타사 서드파티 서드_파티
  waypoint: 웨이포인트 경유점 경유지
  coordinate: 좌표 좌표계
  offset: 오프셋 옵셋
  radius: 반경 반지름
  diameter: 직경 지름
  width: 폭 너비
  depth: 깊이
  thickness: 두께
  corner: 코너 모서리
  side: 측면 양쪽 옆면
  plane: 평면
  ceiling: 천장
  inertia: 관성
  jerk: 저크 가가속도
  gain: 게인 이득
  sensitivity: 민감도 감도
  accuracy: precision 정확도 정밀도
  resolution: 해상도 분해능
  brightness: 밝기
  backlash: 백래시 유격
  slip: 미끄러지다 미끄러짐 슬립
  drift: 드리프트
  resonance: 공진
  balance: 균형 밸런스 잔액
  preload: 예압
  viscosity: 점도
  kinematics: 기구학 운동학
  freedrive: 프리드라이브 직접_교시
  teach: 티치 티칭 교시 가르치다
  polarity: 극성
  phase: 위상 단계
  continuity: 도통 연속성
  impedance: 임피던스
  ripple: 리플
  spark: arc 스파크 불꽃 아크
  electromagnetic: emi 전자기 전자파
  mains: outlet socket 콘센트
  airflow: air_flow 공기_흐름 기류 통풍
  condensation: 결로 응결
  smoke: 연기 흡연
  smell: odour odor 냄새
  burn: burnt scorch 타다 타버리다 소손 그을음 화상
  melt: 녹다 용융
  snap: fracture broken 부러지다 파단
  tear: torn 찢어지다
  pinch: crush trap 끼이다 끼임 눌리다 협착
  twist: kink tangle 꼬이다 꼬임 비틀리다 엉키다
  peel: fray 벗겨지다 박리
  scratch: 긁히다 긁힘 흠집 스크래치
  dent: 찌그러지다 찍힘
  deform: deformation warp 변형 뒤틀림
  discolour: discolor discolouration discoloration 변색
  swell: swollen bulge 부풀다 팽창
  mould: mold 곰팡이 금형
  mark: trace 자국 흔적 표시
  metal: 금속
  rubber: 고무
  plastic: 플라스틱
  glass: 유리
  lint: 보풀
  foundation: 기초
  extension: 연장부 연장 확장
  integrator: 통합업체 통합_업체 인티그레이터
  coin: 코인 동전
  popup: pop_up dialog 팝업 대화상자
  momentum: 운동량
  proximity: 근접
  duty: 듀티 가동률
  language: 언어
  security: 보안
  patch: 패치
  drop: 손실 유실

opposites:
  - increase decrease
  - open close
  - on off
  - enable disable
  - start stop
  - lock unlock
  - clockwise counterclockwise
  - left right
  - upper bottom
  - front rear
  - inside outside
  - high low
  - hot cold
  - hot lukewarm
  - fast slow
  - large small
  - long short
  - early late
  - loose tight
  - damp dry
  - manual automatic
  - maximum minimum
  - input output
  - positive negative
  - approve reject
  - allow ban
  - include exclude
  - required optional
  - succeed fail
  - win lose
  - profit lose
  - buy sell
  - import export
  - hire dismiss
  - strengthen weaken
  - improve worsen
  - free_of_charge paid
  - paid unpaid
  - same different
  - safe dangerous
  - north south
  - east west
  - forward backward
  - horizontal vertical
  - public private
  - connect disconnect
  - tighten loosen
  - install remove
  - fill drain
  - update downgrade
  - correct wrong
  - acceleration deceleration
