; case: recursion
define void @again() {
  call void @again()
  ret void
}
define void @main() #0 {
  call void @again()
  ret void
}

; case: an undefined function
declare void @elsewhere()
define void @main() #0 {
  call void @elsewhere()
  ret void
}

; case: an indirect call
define void @main() #0 {
  %either = select i1 true, ptr @lane, ptr @lane
  %t = call i32 %either()
  ret void
}
