package manifest

// UnknownPaths returns the fields that an unapplied patch may change. In the object's content they hold a placeholder.
func (o *Object) UnknownPaths() []Path { return o.unknown }
