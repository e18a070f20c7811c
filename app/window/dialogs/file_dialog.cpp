#include "window/dialogs/file_dialog.h"

#include "base/language/text.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/actions.h"
#include "window/dialogs/folder_listing.h"

namespace raystep::app {
namespace {

class FileDialog {
 public:
  FileDialog(Context& c, std::optional<SaveRequest> save, Shelf shelf) : save_(std::move(save)) {
    const Path& file = c.workspace.provenance().file;
    const auto& recent = c.settings().recentFiles;
    folder_ = c.workspace.user().home;
    if (file.is_absolute() || !recent.empty()) {
      folder_ = (file.is_absolute() ? file : pathFromUtf8(recent.front())).parent_path();
    }
    if (save_) name_ = save_->stem + save_->extension;
    browse(c, shelf, folder_);
    if (error_) browse(c, shelf, c.workspace.user().home);
  }

  bool operator()(Context& c) {
    const std::optional<Rect> inside =
        dialogFrame(c.gui, c.say(save_ ? save_->titleKey : "dialog.open"), {760, 620});
    if (!inside) return false;
    if (save_ && std::exchange(fresh_, false))
      startEditing(c.gui, "name", name_, Keyboard::Letters);
    const auto fill = [&](Stack& stack) {
      if (question_) {
        drawQuestion(c, stack);
        return;
      }
      drawNameRow(c, stack);
      if (error_) stack.text(error_->in(c.gui.words), styles::small, c.theme().bad);
      drawPlaces(c, stack);
    };
    // In a low window the whole dialog scrolls; otherwise only the list does.
    if (inside->height() < 330 || question_) {
      scrollStack(c.gui, "files", *inside, {sizes::padding, 2}, [&](Stack& stack) {
        fill(stack);
        if (!question_) drawEntries(c, stack);
      });
      return !done_;
    }
    Stack head{c.gui, inside->min() + Vec2{sizes::padding, 2},
               inside->width() - 2 * sizes::padding};
    fill(head);
    const Rect list{head.corner.x, head.at().y, head.corner.x + head.width,
                    inside->bottom - sizes::padding};
    c.gui.figure.panel(list);
    scrollStack(c.gui, "files", list.inset(1), {4, 4},
                [&](Stack& stack) { drawEntries(c, stack); });
    return !done_;
  }

 private:
  struct Question {
    Message text;
    const char* yesKey;
    Path path;
    bool deletesDraft = false;
  };

  void browse(Context& c, Shelf shelf, const Path& folder) {
    error_ = failureOf([&] {
      if (shelf == Shelf::Folder) entries_ = listFolder(folder, save_ ? save_->extension : "");
      if (shelf == Shelf::Recent) entries_ = listRecent(c.settings());
      if (shelf == Shelf::Unsaved) entries_ = listUnsaved(c.workspace);
      if (shelf == Shelf::Drives) entries_ = listDrives(c.workspace.user());
      shelf_ = shelf;
      folder_ = folder;
      c.gui.memory.scrolls["files"].offset = 0;
    });
  }

  void finish(const std::function<void()>& action) {
    error_ = failureOf(action);
    done_ = !error_;
  }

  void trySave(Context& c, Path path) {
    if (!hasExtension(path, save_->extension)) path += save_->extension;
    error_ = failureOf([&] {
      std::vector<std::string> taken;
      for (const Path& target : save_->targets ? save_->targets(c, path) : std::vector{path}) {
        std::error_code ignored;
        const Provenance& open = c.workspace.provenance();
        if (open.imported && std::filesystem::equivalent(target, open.file, ignored)) {
          throw UserError({"file.sameAsInput"}, 0, toUtf8(target.filename()));
        }
        if (std::filesystem::exists(target, ignored)) taken.push_back(toUtf8(target.filename()));
      }
      if (taken.empty()) return;
      question_ = {
          {taken.size() == 1 ? "dialog.replaceOne" : "dialog.replaceMany",
           {{"file", excerpt(taken.front(), 200)}, {"count", std::to_string(taken.size())}}},
          "dialog.replace",
          path};
    });
    if (!error_ && !question_) finish([&] { save_->write(c, path); });
  }

  void submit(Context& c) {
    const std::string_view name = trimmed(name_);
    if (name.empty()) {
      error_ = Notice{{"dialog.needsName"}};
      return;
    }
    const Path path = name.starts_with("~/")
                          ? c.workspace.user().home / pathFromUtf8(name.substr(2))
                          : folder_ / pathFromUtf8(name);
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
      name_.clear();
      browse(c, Shelf::Folder, absolutePath(path));
    } else if (save_) {
      trySave(c, path);
    } else {
      finish([&] { openPath(c, path); });
    }
  }

  void choose(Context& c, const Entry entry) {
    if (entry.kind == Entry::Kind::Folder) {
      browse(c, Shelf::Folder, entry.path);
    } else if (save_) {
      name_ = entry.name;
    } else {
      finish([&] {
        entry.kind == Entry::Kind::File ? openPath(c, entry.path)
                                        : c.workspace.openDraft(entry.path);
      });
    }
  }

  void drawQuestion(Context& c, Stack& stack) {
    const Question question = *question_;
    stack.text(c.gui.words.say(question.text), styles::body, c.theme().text, sizes::padding);
    const auto accept = [&] {
      question_.reset();
      if (!question.deletesDraft) return finish([&] { save_->write(c, question.path); });
      failureOf([&] {
        if (auto draft = Draft::claim(question.path)) std::move(*draft).discard();
      });
      browse(c, shelf_, folder_);
    };
    stack.row({command(c.gui, "dialog.cancel", [this] { question_.reset(); }),
               command(c.gui, question.yesKey, accept, {true})});
  }

  void drawNameRow(Context& c, Stack& stack) {
    if (c.host.browser() != nullptr) return;
    Rect row = stack.take(sizes::button, sizes::gap);
    const Rect go = row.cutRight(110, sizes::gap);
    const std::string label = c.say("dialog.name");
    c.gui.figure.text({row.left, row.centre().y}, label, styles::small, c.theme().text);
    row.cutLeft(textWidth(label, styles::small), sizes::margin);
    editOnTyping(c.gui, "name", Keyboard::Letters);
    const auto typed = textField(c.gui, "name", row, name_, Keyboard::Letters, c.theme().text);
    if (typed) name_ = typed->text;
    if (button(c.gui, "submit", go, c.say(save_ ? "dialog.save" : "dialog.open"), {true}) ||
        (typed && typed->entered)) {
      submit(c);
    }
  }

  void drawPlaces(Context& c, Stack& stack) {
    if (c.host.browser() != nullptr) return;
    const auto shelf = [&](const char* key, Shelf which) {
      return command(c.gui, key, [this, &c, which] { browse(c, which, folder_); },
                     {shelf_ == which});
    };
    const bool inFolder = shelf_ == Shelf::Folder;
    std::vector<Item> places{
        command(c.gui, "dialog.up", [&] { browse(c, Shelf::Folder, folder_.parent_path()); },
                {.enabled = inFolder && folder_.has_relative_path()}),
        command(c.gui, "dialog.home", [&] { browse(c, Shelf::Folder, c.workspace.user().home); }),
        shelf("dialog.drives", Shelf::Drives)};
    if (!save_) {
      places.insert(places.end(), {shelf("dialog.recent", Shelf::Recent),
                                   shelf("dialog.unsaved", Shelf::Unsaved)});
    }
    stack.row(places);
    if (inFolder) stack.text(excerpt(toUtf8(folder_), 240), styles::small, c.theme().muted);
  }

  void drawEntries(Context& c, Stack& stack) {
    if (entries_.empty()) {
      const Rect row = stack.take();
      c.gui.figure.text(row.centre(), c.say("dialog.empty"), styles::small, c.theme().muted,
                        Align::Centre);
    }
    std::optional<Entry> chosen;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Entry& entry = entries_[i];
      Rect row = stack.take();
      // Rows just out of sight still take the focus, which scrolls them in.
      if (!row.overlaps(c.gui.figure.clip().inset(-3 * sizes::button))) continue;
      const std::string id = "entry" + std::to_string(i);
      const Rect forget = row.cutRight(entry.kind == Entry::Kind::Draft ? 90 : 0);
      if (listRow(c.gui, id, row, entry.name,
                  entry.detail.key.empty() ? "" : c.gui.words.say(entry.detail),
                  {.style = styles::small.bold(entry.kind == Entry::Kind::Folder)})) {
        chosen = entry;
      }
      if (!forget.empty() &&
          button(c.gui, id + "delete", forget.inset(6, 0), c.say("dialog.delete"))) {
        question_ = {
            {"dialog.deleteDraft", {{"file", entry.name}}}, "dialog.delete", entry.path, true};
      }
    }
    if (chosen) choose(c, *chosen);
  }

  std::optional<SaveRequest> save_;
  Shelf shelf_ = Shelf::Folder;
  Path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::optional<Notice> error_;
  std::optional<Question> question_;
  bool fresh_ = true;
  bool done_ = false;
};

}  // namespace

Popup openDialog(Context& c, Shelf shelf) { return FileDialog(c, std::nullopt, shelf); }

void askWhereToSave(Context& c, SaveRequest request) {
  c.show(FileDialog(c, std::move(request), Shelf::Folder));
}

}  // namespace raystep::app
