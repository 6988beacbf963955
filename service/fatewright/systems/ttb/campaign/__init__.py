"""What happens to characters between scenes: equipment, evenings and advancement."""
