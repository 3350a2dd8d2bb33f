def _initialize_event_loop() -> None:
    pass
