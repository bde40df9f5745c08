"""What a solve tells its caller: a `solution`, its `action_values`, and the `pinning` that decides which are known."""
