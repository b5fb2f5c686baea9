package helmfile

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// state is a helmfile or a base, as far as it has been read.
type state struct {
	*evaluation
	// own is the helmfile itself or, for a base, the one that names it.
	own  *helmfile
	file *manifest.File
	// folder is the file's own or, for a base, that of the helmfile.
	folder folder
	from   inclusion
	isBase bool
	// allTemplates is true if Helmfile must be taking any file for a template, as it did before 1.0.
	allTemplates bool

	fields fields
	values stateValues
}

var errOtherEnvironment = errors.New("the helmfile is not for this environment")

// load reads each part with the values that the earlier ones gave.
func (s *state) load() error {
	s.reads(s.file)
	if err := s.file.Read(); err != nil {
		return unreadable(s.file, err)
	}
	if s.surveying {
		s.claimWritten(s.file, s.folder)
	}
	s.allTemplates = s.allTemplates || (!isTemplateFile(s.file) && needsTemplating(s.file))
	if !s.allTemplates && !isTemplateFile(s.file) && bytes.Equal(renameMergeKeys(s.file.Text), s.file.Text) {
		return s.loadPlain()
	}
	for _, part := range s.parts() {
		documents, err := s.documentsOf(part)
		if err == nil {
			err = s.add(fieldsOf(documents...))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// loadPlain keeps the file's own places, at which a fix can edit it.
func (s *state) loadPlain() error {
	parts, err := plainDocuments(s.file)
	for _, part := range parts {
		if err := s.add(fieldsOf(part)); err != nil {
			return err
		}
	}
	return err
}

func (s *state) add(own fields) error {
	environment := own.below("environments").below(s.environment)
	if err := cmp.Or(own.checkLists("releases", "helmfiles", "bases", "values"), environment.checkLists("values", "secrets")); err != nil && !s.surveying {
		return err
	}
	part, err := s.loadBases(own.items("bases"))
	if err != nil {
		return err
	}
	part = part.followedBy(own)
	s.fields = s.fields.replacedBy(part)
	s.noteEnvironments(part)
	declared := s.fields.keys("environments")
	if !s.isBase && s.environment != defaultEnvironment && len(declared) > 0 && !slices.Contains(declared, s.environment) {
		return errOtherEnvironment
	}
	s.values, err = s.loadValues(part)
	return err
}
