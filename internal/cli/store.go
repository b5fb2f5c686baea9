package cli

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/store"
)

const storeVariable = "REPLICALINT_STORE"

// storeFolder returns "" if the user has no cache folder and names no other.
func (s *settings) storeFolder() string {
	if named := cmp.Or(s.store, s.env.Getenv(storeVariable)); named != "" {
		return named
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "replicalint", "store")
}

// withStore lets a load read what has been pulled. A store inside the checkout is no input.
func (s *settings) withStore(options loader.Options) loader.Options {
	folder := s.storeFolder()
	if folder == "" {
		return options
	}
	options.Files = options.Files.NamedAlone(folder)
	options.Store = store.Open(options.Files, folder)
	options.Excluded = append(options.Excluded, files.NewPatterns(options.Files.Resolve(folder), []string{"/*"})...)
	return options
}
