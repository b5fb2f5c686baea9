package helmfile

import (
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

// secrets returns the keys that a list of encrypted files sets, each with an unknown value.
func (s *state) secrets(entries []value, optional bool) (keys map[string]any, err error) {
	for _, entry := range entries {
		more, err := s.secretsOf(entry.text(), entry, optional)
		if err != nil {
			return nil, err
		}
		keys = merged(keys, more)
	}
	return keys, nil
}

func (s *state) secretsOf(name string, entry value, optional bool) (keys map[string]any, err error) {
	if entry.isMapping() {
		return asMapping(withUnknownValues(entry.plain(), gotmpl.Secret)), nil
	}
	if gotmpl.UnknownIn(name) != gotmpl.Known || isURL(name) {
		return gotmpl.Secret.Mapping(), nil
	}
	found, err := s.folder.list(name, entry, true)
	// Secrets are often kept out of a repository.
	if len(found.files) == 0 && !optional {
		return gotmpl.Secret.Mapping(), err
	}
	for _, file := range found.files {
		s.reads(file)
		keys = merged(keys, secretKeys(file))
	}
	return keys, err
}

// secretKeys returns the keys that SOPS leaves in view. A file that is encrypted whole may set any.
func secretKeys(file *manifest.File) map[string]any {
	root, problem := file.Whole().Decode()
	keys, isMapping := withUnknownValues(root.Plain(), gotmpl.Secret).(map[string]any)
	if problem != nil || !isMapping || (root.Len() == 2 && root.Has("sops") && root.Has("data")) {
		return gotmpl.Secret.Mapping()
	}
	delete(keys, "sops")
	return keys
}
