//go:build unix

package files

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

func copyOwner(file *os.File, from fs.FileInfo) error {
	created, err := file.Stat()
	if err != nil {
		return err
	}
	user, group := ownerOf(from)
	if newUser, newGroup := ownerOf(created); newUser == user && newGroup == group {
		return nil // some file systems refuse every chown
	}
	if err := file.Chown(user, group); err != nil {
		return errors.Join(fs.ErrPermission, err)
	}
	return nil
}

func ownerOf(info fs.FileInfo) (user, group int) {
	stat, _ := info.Sys().(*syscall.Stat_t) // package os gives no other type
	return int(stat.Uid), int(stat.Gid)
}
