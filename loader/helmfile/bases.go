package helmfile

import (
	"errors"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

func (s *state) loadBases(entries []value) (layers fields, err error) {
	for _, entry := range entries {
		found, err := s.basesOf(entry)
		if problem, is := errors.AsType[*manifest.Problem](err); is && (isURL(entry.text()) || gotmpl.UnknownIn(entry.text()) != gotmpl.Known) {
			// The helmfile's own releases are still known, though not the values that the base gives.
			s.output.Problems = append(s.output.Problems, problem)
			s.values.own = s.values.own.followedBy(valueSet{content: gotmpl.OutOfView.Mapping()})
		} else if err != nil {
			return nil, err
		}
		for _, file := range found.files {
			layer, err := s.loadBase(file, entry)
			if err != nil {
				return nil, err
			}
			layers = layers.followedBy(layer)
		}
	}
	return layers, nil
}

func (s *state) basesOf(entry value) (listed, error) {
	if unknown := gotmpl.UnknownIn(entry.text()); unknown != gotmpl.Known {
		s.claimListed(s.folder.filesLike(entry.text()), "bases", s.folder)
		return listed{}, unknownProblem(entry, "the base's path", unknown)
	}
	return s.folder.list(entry.text(), entry, entry.doubt != gotmpl.Known)
}

func (s *state) loadBase(file *manifest.File, entry value) (fields, error) {
	if err := s.mayOpen(file, entry); err != nil {
		return nil, err
	}
	s.open = append(s.open, file)
	defer func() { s.open = s.open[:len(s.open)-1] }()
	base := *s
	base.file, base.isBase, base.fields = file, true, fields{}
	if err := base.load(); err != nil {
		s.claimNamed(file, s.folder)
		return nil, err
	}
	for _, definitions := range base.fields {
		addDoubt(definitions, entry.doubt)
	}
	return base.fields, nil
}
