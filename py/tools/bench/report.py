"""Print figures beside their targets."""


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def note(self, text: str) -> None:
        print(f"         {text}", flush=True)

    def target(self, met: bool, text: str) -> None:
        self.missed += not met
        print(f"  {'met   ' if met else 'MISSED'} {text}", flush=True)

    def at_most(self, what: str, value: float, limit: float, unit: str = "×") -> None:
        self.target(value <= limit, f"{what}: {value:.4g}{unit} (at most {limit:g}{unit})")
