package loader

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

func (r *run) addArguments(ctx context.Context) error {
	// Requested paths come first, so that theirs is the spelling that findings use.
	for i, argument := range slices.Concat(r.options.Paths, r.options.Context) {
		err := r.addArgument(ctx, argument, i < len(r.options.Paths))
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			return manifest.Unreadable(pathError.Path, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *run) addArgument(ctx context.Context, argument string, requested bool) error {
	if argument == "-" && requested {
		r.addStdin()
		return nil
	}
	info, err := r.options.Files.Stat(argument)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return r.addFolder(ctx, argument, requested)
	}
	file := manifest.FileAt(r.options.Files, argument)
	file.Requested = requested
	if r.options.ForceExclude && r.options.Excluded.Match(file.Path, false) {
		r.result.Skips = append(r.result.Skips, manifest.Skip{File: file.Name, Reason: manifest.SkipReason(files.Excluded)})
		return nil
	}
	if !info.Mode().IsRegular() {
		file.Fill(r.options.Files.ReadFile(argument)) // a pipe is known by the name that the user gave it
	}
	r.inputs.Add(file).Listed = false
	return nil
}

func (r *run) addFolder(ctx context.Context, argument string, requested bool) error {
	folder := files.Entry{Path: r.options.Files.Resolve(argument), Name: filepath.ToSlash(filepath.Clean(argument))}
	excluded := slices.Concat(r.options.Excluded, files.NewPatterns(folder.Path, r.options.ExcludedInFolders))
	entries, err := r.options.Files.Walk(ctx, argument, manifest.HasManifestName, excluded)
	for _, entry := range entries {
		if entry.Omitted == "" {
			file := manifest.NewFile(r.options.Files, entry.Path, entry.Name)
			file.Requested, file.Listed = requested, true
			r.inputs.Add(file)
		} else if requested {
			r.result.Skips = append(r.result.Skips, manifest.Skip{File: entry.Name, Reason: manifest.SkipReason(entry.Omitted)})
		}
	}
	if !requested {
		return context.Cause(ctx) // context that cannot be listed is merely out of view
	}
	r.folders = append(r.folders, folder)
	return err
}

func (r *run) addStdin() {
	if r.stdin == nil {
		r.stdin = &manifest.File{Name: manifest.StdinName, Requested: true}
		r.stdin.Fill(files.ReadStream(r.options.Stdin))
		r.inputs.Add(r.stdin)
	}
}
