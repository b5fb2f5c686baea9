package manifest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
)

// inventory holds each file of a run once, however many ways lead to it.
type inventory struct {
	options *Options
	// found are the files that the arguments lead to, in a fixed order.
	found []*File
	// folders are the folder arguments that findings are reported for.
	folders []place
	// given are the absolute paths of all folder arguments, context included.
	given      []string
	skips      []Skip
	stdin      *File
	stdinScope Scope

	mutex  sync.Mutex
	byPath map[string]*File
}

func takeInventory(options *Options) (*inventory, error) {
	v := &inventory{options: options, byPath: map[string]*File{}}
	// Named paths come first, so that theirs is the spelling that findings use.
	for i, argument := range slices.Concat(options.Paths, options.Context) {
		if err := v.add(argument, i < len(options.Paths)); err != nil {
			return nil, unreadable(err)
		}
	}
	return v, nil
}

func (v *inventory) add(argument string, named bool) error {
	if argument == "-" && named {
		return v.addStdin()
	}
	info, err := os.Stat(argument)
	if err != nil {
		return err
	}
	name := filepath.ToSlash(filepath.Clean(argument))
	if !info.IsDir() {
		file := &File{Path: Absolute(argument), Name: name}
		if v.options.ForceExclude && v.options.Excluded.Match(file.Path, false) {
			v.skips = append(v.skips, Skip{File: name, Reason: Excluded})
		} else {
			v.keep(file, named).walked = false
		}
		return nil
	}
	root := place{Resolve(argument), name}
	v.given = append(v.given, root.path)
	files, skips, err := walk(root, slices.Concat(v.options.Excluded, NewPatterns(root.path, v.options.ExcludedInFolders)))
	for _, file := range files {
		v.keep(file, named)
	}
	if !named {
		return nil // context that cannot be listed is merely out of view
	}
	v.folders, v.skips = append(v.folders, root), append(v.skips, skips...)
	return err
}

func (v *inventory) addStdin() error {
	if v.stdin != nil {
		return nil
	}
	v.stdin = &File{Name: StdinName, Requested: true}
	v.stdin.fill(readStream(v.options.Stdin))
	v.found = append(v.found, v.stdin)
	return nil
}

func (v *inventory) keep(file *File, named bool) *File {
	if known := v.byPath[file.Path]; known != nil {
		return known
	}
	file.Requested = named
	v.enter(file)
	v.found = append(v.found, file)
	return file
}

func (v *inventory) enter(file *File) {
	v.byPath[file.Path] = file
	if raw, edited := v.options.Edited[file.Path]; edited {
		file.edited = true
		file.fill(raw, nil)
	}
}

// reach returns the file at an absolute path that another file refers to.
func (v *inventory) reach(absolute string, from *File) *File {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	file := v.byPath[absolute]
	if file == nil {
		file = &File{Path: absolute, Name: filepath.ToSlash(absolute), walked: true}
		if relative, err := filepath.Rel(filepath.Dir(from.Path), absolute); err == nil && from.Path != "" {
			file.Name = path.Join(path.Dir(from.Name), filepath.ToSlash(relative))
		}
		v.enter(file)
	}
	return file
}

// readableFrom returns the folders that a kustomization or chart may refer within.
func (v *inventory) readableFrom(folder string) []string {
	return append([]string{Boundary(folder), folder}, v.given...)
}

func unreadable(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot read %s: %w", pathError.Path, pathError.Err)
	}
	return err
}
