"""How a program is marked. The build ships this to the sandbox only.

`witness` runs beside the program, in a fresh sandbox, and reports what it returned. The program can
change whatever it likes there. `judge` is in another sandbox, where no pupil's program ever runs,
and alone decides the ticks and the total.
"""
