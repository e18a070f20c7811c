void build(std::wstring& level) {
  level += L"#######";
  level += L"#.....#";
  level += L"#.##..#";
  level += L"#...#.#";
  level += L"#######";
}
