"""The date in a browser, so that no test depends on the day on which it is run."""

from datetime import UTC, datetime

TODAY = datetime(2027, 3, 15, 12, tzinfo=UTC)

_SHIFTED = """{
    const Real = window.RealDate ??= Date;
    // The time only goes forwards, in whichever order these scripts are run.
    window.dateShift = Math.max(window.dateShift ?? -Infinity, SHIFT);
    const now = () => Real.now() + dateShift;
    window.Date = class extends Real {
        constructor(...parts) { super(...(parts.length ? parts : [now()])); }
        static now = now;
    };
}"""


def starting_at(moment):
    """A script that sets the clock going from there. Timers are left alone."""
    shift = moment - datetime.now(UTC)
    return _SHIFTED.replace("SHIFT", str(round(shift.total_seconds() * 1000)))
