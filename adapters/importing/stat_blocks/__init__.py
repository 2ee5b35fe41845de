"""Reading fifth-edition stat blocks: from a source's format to a `StatBlock`, and from that to a bestiary entry."""
