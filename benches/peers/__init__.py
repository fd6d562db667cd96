"""What a capable user would write instead of using Joute."""
