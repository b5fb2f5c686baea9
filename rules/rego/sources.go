package rego

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Sources say where a user's policies and data are.
type Sources struct {
	Policies, Data []string
	// OldSyntax reads the policies as Rego v0.
	OldSyntax bool
}

func isTest(name string) bool { return strings.HasSuffix(name, "_test.rego") }

func (s Sources) version() ast.RegoVersion {
	if s.OldSyntax {
		return ast.RegoV0
	}
	return ast.RegoV1
}

func parseModule(name string, text []byte, version ast.RegoVersion) (*ast.Module, error) {
	options := ast.ParserOptions{ProcessAnnotation: true, RegoVersion: version, Capabilities: Capabilities()}
	module, err := ast.ParseModuleWithOpts(name, string(text), options)
	if err == nil {
		return module, nil
	}
	err = describeErrors(err)
	if options.RegoVersion = ast.RegoV0; version != ast.RegoV0 {
		if _, oldErr := ast.ParseModuleWithOpts(name, string(text), options); oldErr == nil {
			first, _, _ := strings.Cut(err.Error(), "\n")
			return nil, fmt.Errorf("%s\nthe policy is in the old syntax; pass --rego-version v0", first)
		}
	}
	return nil, err
}

func (s Sources) modules() (map[string]*ast.Module, error) {
	modules := map[string]*ast.Module{}
	seen := map[string]bool{}
	for _, root := range s.Policies {
		found := false
		err := eachFile(root, []string{".rego"}, func(name string, _ []string, text []byte) (err error) {
			if found = true; !seen[manifest.Resolve(name)] {
				seen[manifest.Resolve(name)] = true
				if modules[name], err = parseModule(name, text, s.version()); err == nil {
					err = checkSandbox(modules[name])
				}
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if !found {
			return nil, fmt.Errorf("no .rego file in %s", root)
		}
	}
	return modules, nil
}

// data loads the data files as conftest does: folders become keys, and file names are dropped.
func (s Sources) data() (ast.Object, error) {
	data := ast.NewObject()
	for _, root := range s.Data {
		err := eachFile(root, []string{".json", ".yaml", ".yml"}, func(name string, folders []string, text []byte) (err error) {
			if data, err = mergeData(data, folders, text); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

func mergeData(data ast.Object, keys []string, text []byte) (ast.Object, error) {
	documents, err := manifest.ParseAll(text)
	if err != nil || len(documents) == 0 {
		return data, err
	}
	term := toTerm(documents[0])
	for _, key := range slices.Backward(keys) {
		term = ast.ObjectTerm(ast.Item(ast.StringTerm(key), term))
	}
	object, ok := term.Value.(ast.Object)
	if !ok {
		return nil, errors.New("a data file at the top must hold a mapping")
	}
	if data, ok = data.Merge(object); !ok {
		return nil, errors.New("it sets a key that another data file sets too")
	}
	return data, nil
}

// eachFile reads the files with given extensions at or below root, and says which folders lead to each.
func eachFile(root string, extensions []string, use func(name string, folders []string, text []byte) error) error {
	resolved := manifest.Resolve(root)
	readable := []string{manifest.Boundary(manifest.Resolve(filepath.Dir(root)))}
	if info, err := os.Lstat(root); err == nil && info.Mode()&fs.ModeSymlink == 0 {
		readable = append(readable, resolved)
	}
	return filepath.WalkDir(resolved, func(path string, entry fs.DirEntry, err error) error {
		relative, _ := filepath.Rel(resolved, path) // both are absolute
		name := filepath.Join(root, relative)
		switch {
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", name, cmp.Or(errors.Unwrap(err), err))
		case entry.Name() == ".git" && entry.IsDir():
			return filepath.SkipDir
		case entry.IsDir() || !slices.Contains(extensions, filepath.Ext(path)):
			return nil
		case !manifest.MayRead(path, readable...):
			return fmt.Errorf("%s links outside the repository", name)
		}
		text, err := manifest.ReadText(path)
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", name, err)
		}
		var folders []string
		if folder := filepath.Dir(relative); folder != "." {
			folders = strings.Split(folder, string(filepath.Separator))
		}
		return use(name, folders, text)
	})
}
