# After a change here, run record.py.
pairs:
  - [Do not open the cabinet while the drive is powered., Open the cabinet.]
  - [Replace the air filter every six months., The air filter needs regular replacement.]
  - [The pump is installed in the basement., The pump was made in Norway.]
  - [냉각 팬이 멈추면 제어기가 과열됩니다., 팬이 멈추면 제어기 온도가 올라갑니다.]
  - [한빛물산의 3분기 매출은 전년보다 줄었다., 한빛물산의 3분기 매출이 늘었다.]
  - [도서관은 평일 오전 아홉 시에 문을 연다., 도서관에는 어린이 열람실이 있다.]
  - [Tighten the terminal screws before restarting the inverter., 인버터를 다시 켜기 전에 단자 나사를 조이세요.]
  - [The warranty does not cover water damage., 침수 피해도 보증 대상입니다.]
  - ["Fee:\t0.51%  a year\n(see table 2)", The fee is about half a percent.]
  - ["", The valve is closed.]
  # Long enough for the logarithmic distance buckets, with the answer at the far end.
  - - >-
      The Orvane K4 dryer must never be operated without its lint screen. The machine stands on four
      adjustable feet, and should be levelled with a spirit level before its first use. Its drum holds
      eight kilograms of cotton or four of synthetic fabric. The programme dial has twelve positions,
      three of which are timed and nine of which end when the sensor finds the load dry. Condensed
      water collects in a drawer at the upper left, which should be emptied after each load unless the
      drain hose is fitted. The heat exchanger sits behind the lower flap and should be rinsed under a
      tap once a month. A delayed start can be set in steps of half an hour, up to a whole day. The
      door can be hinged on either side by a technician. Wool is dried in the basket that comes with
      the machine, during which the drum stands still. If the power fails, the programme resumes
      where it stopped. The child lock is set by holding the two rightmost buttons for three seconds.
      The drum light goes out by itself after five minutes. Packaging should be kept for later
      transport, and the machine should then stand upright for two hours before it is switched on.
    - The dryer may be run without the lint screen.
texts:
  - The conveyor stops when the guard door is open.
  - 안전문이 열리면 컨베이어가 멈춥니다.
  - Quarterly profit at Brenmoor Foods rose by 12%.
  - 브렌무어 식품의 분기 이익이 12% 늘었다.
  - "  ＥＲＲ-４２\tcheck\ncable  "
  - ""
