<?xml version="1.0" encoding="utf-8"?>
<!-- The blocks stay inside the 66 dp circle that every launcher's mask leaves visible. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#AA64E6"
        android:pathData="M31,31h14v14h-14z M47,31h14v14h-14z M63,31h14v14h-14z M47,47h14v14h-14z" />
    <path android:fillColor="#50D2E6" android:pathData="M31,63h14v14h-14z" />
    <path android:fillColor="#F0963C" android:pathData="M63,63h14v14h-14z" />
</vector>
